import "~/locales/offer-texts.client";
import { ChevronDown, FileText, Sheet, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { lastAnswer, type Revision } from "~/features/sales/quotes/quote";
import { totalText } from "~/features/sales/quotes/total-text";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";
import type { AdminQuote } from "./details.server";
import { Facts } from "./facts";
import { OfferLines, OfferTerms } from "./offer-view";
import { awaitsAnswer, canDiscard, lockOf, previewPath } from "./quote-rules";
import { Replies } from "./replies";

interface Props {
  quote: AdminQuote;
  pictures: Picture[];
}

/** Newest first. Only the one that is being worked on, or else is in force, is open. */
export function RevisionCards({ quote, pictures }: Props): ReactNode {
  const { id, draft, sent, order } = quote;
  const canEdit = useCanEdit();
  const revisions = [...sent, ...(draft ? [draft] : [])].reverse();
  return (
    <>
      {revisions.map((revision, index) => {
        const { sending, replies } = revision;
        const answer = lastAnswer(revision);
        const isLastSent = revision.id === sent.at(-1)?.id;
        const isOrdered = revision.id === order?.revisionId;
        const badge = isOrdered
          ? revisions.length > 1 && "ordered"
          : !isLastSent
            ? sending
              ? "superseded"
              : "draft"
            : order && "amending";
        return (
          <Fold
            key={revision.id}
            title={t("offer:revision", { revision: revision.revision })}
            badge={badge && t(`admin:quotes.details.${badge}`)}
            caption={[
              sending && t("admin:quotes.details.sentAt", { date: formatDateTime(sending.at) }),
              sending?.salesperson?.name,
              answer && t(`admin:quotes.details.answers.${answer}`),
            ]}
            offer={revision}
            isOpen={order && !draft && !awaitsAnswer(quote) ? isOrdered : index === 0}
          >
            {!isLastSent && <Replies replies={replies} />}
            <OfferLines offer={revision} pictures={pictures} />
            <OfferTerms terms={revision} expiresAt={sending?.expiresAt} />
            <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
              {canEdit && <PdfLink id={id} revision={revision.revision} />}
              {canEdit && <ScheduleLink id={id} revision={revision.revision} />}
              {!sending && canEdit && !lockOf(quote) && canDiscard(quote) && (
                <DialogLink
                  to={href("/admin/quotes/:id/discard", { id })}
                  className={buttonClass("secondary", "text-danger")}
                >
                  <Trash2 size={18} />
                  {t("admin:quotes.discard.title")}
                </DialogLink>
              )}
            </div>
          </Fold>
        );
      })}
      <RequestCard quote={quote} pictures={pictures} />
    </>
  );
}

function RequestCard({ quote, pictures }: Props): ReactNode {
  const { request, note, neededBy, messageId } = quote;
  if (!request && !note) return null;
  return (
    <Fold
      title={t("admin:quotes.details.request")}
      caption={[formatDateTime(quote.createdAt)]}
      offer={request}
      isOpen={quote.sent.length === 0}
    >
      {note && <p className="mt-3 rounded-lg bg-wash p-3 text-sm whitespace-pre-wrap">{note}</p>}
      {neededBy && <Facts facts={[[t("site:basket.request.neededBy"), formatDate(startOf(neededBy))]]} />}
      {request && <OfferLines offer={request} pictures={pictures} />}
      {request && <p className="text-caption text-muted">{t("admin:quotes.details.requestPrices")}</p>}
      {messageId !== null && (
        <Link to={href("/admin/messages/:id", { id: messageId })} className={buttonClass("secondary")}>
          {t("admin:quotes.details.message")}
        </Link>
      )}
    </Fold>
  );
}

interface FoldProps {
  title: string;
  badge?: string | false | null;
  caption: (string | null | undefined)[];
  offer: Revision | null;
  isOpen: boolean;
  children: ReactNode;
}

function Fold({ title, badge, caption, offer, isOpen, children }: FoldProps): ReactNode {
  return (
    <details open={isOpen} suppressHydrationWarning className="group card">
      <summary className="flex items-center gap-3 rounded-xl p-4 sm:px-6">
        <div className="mr-auto min-w-0">
          <h2 className="flex flex-wrap items-center gap-x-2 font-semibold">
            {title} {badge && <Badge tone="neutral">{badge}</Badge>}
          </h2>
          <p className="text-caption text-muted">{caption.filter(Boolean).join(" · ")}</p>
        </div>
        {offer && <span className="text-sm font-semibold tabular-nums">{totalText(offer)}</span>}
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-4 border-t px-4 pt-1 pb-4 sm:px-6 sm:pb-6 [&>[role=status]]:mt-3">
        {children}
      </div>
    </details>
  );
}

function ScheduleLink({ id, revision }: { id: number; revision: number }): ReactNode {
  return (
    <a
      href={`${href("/admin/quotes/:id/xlsx", { id })}?revision=${revision}`}
      className={buttonClass("secondary")}
    >
      <Sheet size={18} />
      {t("admin:quotes.details.schedule")}
    </a>
  );
}

export function PdfLink({ id, revision }: { id: number; revision: number }): ReactNode {
  return (
    <a href={previewPath(id, revision)} target="_blank" className={buttonClass("secondary")}>
      <FileText size={18} />
      {t("admin:quotes.details.pdf")}
    </a>
  );
}
