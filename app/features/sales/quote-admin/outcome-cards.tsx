import type { ReactNode } from "react";
import { amendingRevision, orderedRevision } from "~/features/sales/quotes/quote";
import { totalText } from "~/features/sales/quotes/total-text";
import { SettingCard } from "~/features/settings/setting-card";
import { useCanEdit } from "~/features/users/use-user";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { PostButton } from "~/ui/panel/post-button";
import { DialogLink } from "~/ui/route-dialog";
import type { QuoteDetails } from "./details.server";
import { Facts } from "./facts";
import { adminQuotePath, canClose } from "./quote-rules";

/** What became of a quote, when it is not simply an order: lost, cancelled or being changed. */
export function OutcomeCards(details: QuoteDetails): ReactNode {
  const { id, order, loss } = details.quote;
  const canEdit = useCanEdit();
  if (order?.cancellation) {
    return (
      <Callout tone="attention" title={t("admin:outcomes.cancel.done")}>
        <p className="wrap-anywhere whitespace-pre-wrap">{order.cancellation.reason}</p>
        <p className="text-caption text-muted">{formatDateTime(order.cancellation.at)}</p>
      </Callout>
    );
  }
  if (!loss) return <Amendment {...details} />;
  return (
    <SettingCard
      title={t("admin:outcomes.loss.title")}
      text={t("admin:outcomes.loss.text")}
      editPath={canEdit ? href("/admin/quotes/:id/loss", { id }) : null}
    >
      <Facts
        facts={[
          [t("admin:outcomes.loss.lost_reason"), t(`admin:outcomes.reasons.${loss.lostReason ?? "none"}`)],
          [t("admin:outcomes.loss.lost_note"), loss.lostNote],
        ]}
      />
    </SettingCard>
  );
}

function Amendment({ quote, amendment }: QuoteDetails): ReactNode {
  const canEdit = useCanEdit();
  const [ordered, amending] = [orderedRevision(quote), amendingRevision(quote)];
  if (!ordered || !amending || !amendment) return null;
  if (amendment === "accepted" || amendment === "superseded" || amendment === "cancelled") return null;
  return (
    <Callout
      tone={canClose(quote) ? "attention" : "info"}
      title={t(`admin:outcomes.amendment.states.${amendment}`)}
    >
      <p>
        {t("admin:outcomes.amendment.totals", { before: totalText(ordered), after: totalText(amending) })}.{" "}
        {t("admin:outcomes.amendment.inForce", { revision: ordered.revision })}
      </p>
      {canEdit && canClose(quote) && (
        <DialogLink
          to={href("/admin/quotes/:id/close", { id: quote.id })}
          className={buttonClass("secondary", "mt-1")}
        >
          {t("admin:quotes.close.amendment.title")}
        </DialogLink>
      )}
      {canEdit && amendment === "withdrawn" && (
        <PostButton
          action={adminQuotePath(quote.id)}
          name="reopen"
          className={buttonClass("secondary", "mt-1")}
        >
          {t("admin:quotes.close.reopen")}
        </PostButton>
      )}
    </Callout>
  );
}
