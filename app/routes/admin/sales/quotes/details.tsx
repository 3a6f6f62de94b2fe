import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { LinkedCustomer } from "~/features/sales/customer-admin/link-parts";
import { readCustomerLink, type CustomerLink } from "~/features/sales/customer-admin/links.server";
import { FollowUpCard } from "~/features/sales/follow-up/follow-up-card";
import { listEntries, type LogEntry } from "~/features/sales/follow-up/log.server";
import { openingText } from "~/features/sales/follow-up/opening-text";
import { OrderCard } from "~/features/sales/order-admin/order-card";
import { restoreOrder } from "~/features/sales/quote-admin/cancelling.server";
import { markSpam, reopenQuote } from "~/features/sales/quote-admin/commands.server";
import { readQuoteDetails, type QuoteDetails } from "~/features/sales/quote-admin/details.server";
import { FilesCard } from "~/features/sales/quote-admin/files-card";
import { OutcomeCards } from "~/features/sales/quote-admin/outcome-cards";
import { CopyLink, NextSteps, Removals } from "~/features/sales/quote-admin/quote-actions";
import { adminQuotePath, shownStatus } from "~/features/sales/quote-admin/quote-rules";
import { Replies } from "~/features/sales/quote-admin/replies";
import { RevisionCards } from "~/features/sales/quote-admin/revision-cards";
import { ContactRow, CustomerCard, ShareCard } from "~/features/sales/quote-admin/side-cards";
import { QuoteStatusBadge } from "~/features/sales/quote-admin/status-badge";
import { leadingOffer } from "~/features/sales/quotes/quote";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, found, idParam, redirectBack, success } from "~/platform/replies.server";
import { Callout } from "~/ui/panel/callout";
import { UpLink } from "~/ui/panel/up-link";
import { CurrencyContext } from "~/ui/use-money";
import type { Route } from "./+types/details";

export async function loader(
  args: Route.LoaderArgs,
): Promise<QuoteDetails & { customerLink: CustomerLink; log: LogEntry[] }> {
  const { app, session } = panel(args);
  const key = { table: "quotes", id: idParam(args.params) } as const;
  return {
    ...found(await readQuoteDetails(app, key.id, session.user, args.url.origin)),
    customerLink: found(await readCustomerLink(app.db.read, key)),
    log: await listEntries(app.db.read, key),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  const toast = await attempt(t("admin:failed"), async () => {
    if (fields.has("reopen")) {
      await reopenQuote(app, actor, id);
      return success(t("admin:quotes.close.reopened"));
    }
    if (fields.has("restore")) {
      await restoreOrder(app, actor, id);
      return success(t("admin:outcomes.cancel.restored"));
    }
    const isSpam = fields.has("spam");
    await markSpam(app, actor, id, isSpam);
    return success(t(`admin:quotes.details.${isSpam ? "markedSpam" : "markedNotSpam"}`));
  });
  return redirectBack(args, adminQuotePath(id), { toast });
}

export default function QuotePage({ loaderData: details }: Route.ComponentProps): ReactNode {
  const { quote, pictures } = details;
  const { customer, number, status } = quote;
  const sharesFirst = (status === "sent" || details.standing === "open") && !quote.draft;
  const opening = details.openings.find(({ revisionId }) => revisionId === quote.sent.at(-1)?.id);
  const canEdit = useCanEdit();
  return (
    <CurrencyContext value={leadingOffer(quote).currency}>
      {" "}
      <div className="flex items-center justify-between">
        <UpLink to={href("/admin/quotes")} label={t("admin:quotes.nav")} />
        <div className="-mt-3">
          <QuoteStatusBadge status={shownStatus(quote)} mail={details.mails.at(-1)?.state} />
        </div>
      </div>
      <ScreenHeader
        title={customer.company || customer.name}
        text={[number, formatDateTime(quote.createdAt), status === "sent" && openingText(opening)]
          .filter(Boolean)
          .join(" · ")}
      >
        {canEdit && <NextSteps quote={quote} isReissuable={details.isReissuable} />}
      </ScreenHeader>
      <ContactRow details={details} className="-mt-3 mb-4 xl:hidden" />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_23rem]">
        <div className="space-y-4">
          {status === "spam" && (
            <Callout tone="info" title={t("admin:quotes.details.spamTitle")}>
              <p>{t("admin:quotes.locked.spam")}</p>
            </Callout>
          )}
          {status === "closed" && (
            <Callout tone="info" title={t(`admin:quotes.close.${number ? "offer" : "request"}.done`)}>
              <p>{t("admin:quotes.locked.closed")}</p>
            </Callout>
          )}
          <OutcomeCards {...details} />
          <OrderCard {...details} />
          <Replies replies={quote.sent.at(-1)?.replies ?? []} />
          {sharesFirst && <ShareCard {...details} />}
          <RevisionCards quote={quote} pictures={pictures} />
          {!sharesFirst && <ShareCard {...details} />}
        </div>
        <div className="space-y-4">
          <FollowUpCard {...details} />
          <CustomerCard details={details}>
            {status !== "spam" && (
              <LinkedCustomer
                link={details.customerLink}
                dialog={href("/admin/quotes/:id/customer", { id: quote.id })}
              />
            )}
          </CustomerCard>
          <FilesCard id={quote.id} files={details.files} />
          {canEdit && <CopyLink id={quote.id} />}
          {canEdit && <Removals quote={quote} />}
        </div>
      </div>
      <Outlet />{" "}
    </CurrencyContext>
  );
}
