import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Offer } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import type { FormReply } from "~/lib/forms";
import { href } from "~/lib/href";
import { formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { DialogForm } from "~/ui/forms/action-form";
import { CheckboxField, TextField } from "~/ui/forms/fields";
import { Callout } from "~/ui/panel/callout";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import { IbanNotice } from "./iban-notice";
import { OfferLines, OfferTerms } from "./offer-view";
import { adminQuotePath, cheapestChoice, sendingProblem } from "./quote-rules";
import { Replies } from "./replies";
import { PdfLink } from "./revision-cards";
import type { SendingPreview } from "./sending.server";
import { CustomerFacts } from "./side-cards";

export function SendDialog({ preview, reply }: { preview: SendingPreview; reply?: FormReply }): ReactNode {
  const { id, revision, offer, customer, salesperson, expired, isMailOn, orderedKurus } = preview;
  const title = t(`admin:quotes.send.${expired ? "reissueTitle" : "title"}`);
  const { totalKurus } = totalsOf(offer.lines, offer.discount);
  const problem = sendingProblem(offer);
  const money = formatterIn(offer.currency);
  if (problem) {
    return (
      <RouteDialog title={title} closeTo={adminQuotePath(id)} size="small">
        <DialogBody className="space-y-4">
          <Callout tone="attention" title={t("admin:quotes.send.blocked")}>
            <p>{problem}</p>
          </Callout>
          <PriceChoice preview={preview} />
        </DialogBody>
        <DialogFooter>
          <ButtonLink to={href("/admin/quotes/:id/edit", { id })}>{t("admin:edit")}</ButtonLink>
        </DialogFooter>
      </RouteDialog>
    );
  }
  return (
    <RouteDialog title={title} closeTo={adminQuotePath(id)}>
      <DialogForm
        defaults={{
          email: customer.email,
          by_mail: customer.email && "on",
          follow_up_on: preview.followUpOn,
        }}
        reply={reply}
        submit={{ label: t("admin:quotes.details.send"), pendingLabel: t("site:form.sending") }}
      >
        <input type="hidden" name="version" value={preview.version} />
        <input type="hidden" name="total" value={totalKurus} />
        <Replies replies={preview.replies} />
        <p className="text-sm text-muted">
          {t(`admin:quotes.send.${expired ? "reissueText" : "text"}`)}{" "}
          {revision > 1 &&
            (!expired || preview.isOpen) &&
            orderedKurus === null &&
            t("admin:quotes.send.supersedes")}
        </p>
        {orderedKurus !== null && (
          <Callout
            tone="info"
            title={t("admin:outcomes.amendment.totals", {
              before: money(orderedKurus),
              after: money(totalKurus),
            })}
          >
            <p>{t("admin:outcomes.amendment.holds")}</p>
          </Callout>
        )}
        <PriceChoice preview={preview} />
        <LowestTotal offer={offer} />
        {preview.isSample && (
          <Callout tone="attention" title={t("admin:quotes.send.sample")}>
            <p>{t("admin:quotes.send.sampleText")}</p>
          </Callout>
        )}
        {preview.isAnonymous && (
          <Callout tone="attention" title={t("admin:quotes.send.anonymous")}>
            <p>{t("admin:quotes.send.anonymousText")}</p>
          </Callout>
        )}
        {(offer.paymentPlan || offer.currency !== "TRY") && !preview.hasIban && (
          <IbanNotice currency={offer.currency} />
        )}
        {preview.untranslated.length > 0 && (
          <Callout tone="attention" title={t("admin:quotes.send.untranslated")}>
            <p>{preview.untranslated.join(" · ")}</p>
          </Callout>
        )}
        {isMailOn ? (
          <div>
            <CheckboxField name="by_mail" label={t("admin:quotes.send.byMail")} />
            <TextField name="email" type="email" label={t("admin:quotes.fields.email")} className="mt-3" />
          </div>
        ) : (
          <p className="text-sm text-muted">{t("admin:quotes.mail.off")}</p>
        )}
        <input type="hidden" name="asks_day" value="on" />
        <TextField
          name="follow_up_on"
          type="date"
          min={preview.today}
          label={t("admin:followUp.day")}
          hint={t("admin:followUp.dayHint")}
        />
        <div className="rounded-lg bg-wash p-4">
          <CustomerFacts customer={customer} />
        </div>
        {salesperson && (
          <p className="text-sm">
            {t("admin:quotes.send.salesperson", {
              person: [salesperson.name, salesperson.phone].filter(Boolean).join(" · "),
            })}
          </p>
        )}
        {preview.fileNames.length > 0 && (
          <p className="text-sm wrap-anywhere">
            {t("admin:quotes.send.files", { names: preview.fileNames.join(", ") })}
          </p>
        )}
        <OfferLines
          offer={offer}
          pictures={preview.pictures}
          earlier={expired ?? undefined}
          lostVariants={preview.lostVariants}
        />
        <OfferTerms terms={offer} expiresAt={preview.expiresAt} />
        {expired ? (
          <ButtonLink to={href("/admin/quotes/:id/edit", { id })} variant="secondary">
            {t("admin:quotes.details.revise")}
          </ButtonLink>
        ) : (
          <PdfLink id={id} revision={revision} />
        )}
      </DialogForm>
    </RouteDialog>
  );
}

/** A fixed discount does not shrink with the buyer's choice. */
function LowestTotal({ offer: { lines, discount, currency } }: { offer: Offer }): ReactNode {
  const money = formatterIn(currency);
  const cheapest = discount.kind === "amount" && discount.value > 0 && cheapestChoice(lines);
  if (!cheapest) return null;
  const { subtotalKurus, discountKurus, netKurus } = totalsOf(cheapest, discount);
  const amounts = {
    subtotal: money(subtotalKurus),
    discount: money(discountKurus),
    net: money(netKurus),
  };
  return (
    <Callout tone="attention" title={t("admin:quotes.send.fixedDiscount")}>
      <p>{t("admin:quotes.send.fixedDiscountText", amounts)}</p>
    </Callout>
  );
}

function PriceChoice({ preview: { id, prices, hasPriceChoice } }: { preview: SendingPreview }): ReactNode {
  if (!hasPriceChoice) return null;
  return (
    <Callout
      tone={prices === "kept" ? "info" : "attention"}
      title={t(`admin:quotes.send.prices.${prices}.title`)}
    >
      <Link
        to={`${href("/admin/quotes/:id/send", { id })}${prices === "kept" ? "?prices=catalogue" : ""}`}
        replace
        preventScrollReset
        className="link py-3"
      >
        {t(`admin:quotes.send.prices.${prices}.other`)}
      </Link>
    </Callout>
  );
}
