import { ChevronDown, FileText, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Revision } from "~/features/quotes/quote";
import { totalsOf } from "~/features/quotes/totals";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Callout } from "~/ui/panel/callout";
import { DialogLink } from "~/ui/route-dialog";
import { canDiscard, deskPath, previewPath } from "./desk";
import type { DeskQuote } from "./details.server";
import { Facts } from "./facts";
import { OfferLines, OfferTerms } from "./offer-view";

interface Props {
  quote: DeskQuote;
  pictures: Picture[];
}

/** Newest first, and only that one open. */
export function RevisionCards({ quote, pictures }: Props): ReactNode {
  const { id, draft, sent } = quote;
  const canEdit = useCanEdit();
  const revisions = [...sent, ...(draft ? [draft] : [])].reverse();
  return (
    <>
      {revisions.map((revision, index) => {
        const { sending, reply } = revision;
        const isLastSent = revision.id === sent.at(-1)?.id;
        return (
          <Fold
            key={revision.id}
            title={t("site:offer.revision", { revision: revision.revision })}
            badge={!isLastSent && t(`admin:quoteDesk.details.${sending ? "superseded" : "draft"}`)}
            caption={[
              sending && t("admin:quoteDesk.details.sentAt", { date: formatDateTime(sending.at) }),
              reply && t(`admin:quoteDesk.details.answers.${reply.answer}`),
            ]}
            offer={revision}
            isOpen={index === 0}
          >
            {reply && !isLastSent && <ReplyCallout reply={reply} />}
            <OfferLines offer={revision} pictures={pictures} />
            <OfferTerms terms={revision} expiresAt={sending?.expiresAt} />
            <div className="flex flex-wrap gap-2 max-sm:*:grow">
              <PdfLink id={id} revision={revision.revision} />
              {!sending && canEdit && canDiscard(quote) && (
                <DialogLink
                  to={`${deskPath(id)}/discard`}
                  className={buttonClass("secondary", "text-danger")}
                >
                  <Trash2 size={18} />
                  {t("admin:quoteDesk.discard.title")}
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
      title={t("admin:quoteDesk.details.request")}
      caption={[formatDateTime(quote.createdAt)]}
      offer={request}
      isOpen={quote.sent.length === 0}
    >
      {note && <p className="mt-3 rounded-lg bg-wash p-3 text-sm whitespace-pre-wrap">{note}</p>}
      {neededBy && <Facts facts={[[t("site:basket.request.neededBy"), formatDate(startOf(neededBy))]]} />}
      {request && <OfferLines offer={request} pictures={pictures} />}
      {request && <p className="text-caption text-muted">{t("admin:quoteDesk.details.requestPrices")}</p>}
      {messageId !== null && (
        <Link to={`/admin/messages/${messageId}`} className={buttonClass("secondary")}>
          {t("admin:quoteDesk.details.message")}
        </Link>
      )}
    </Fold>
  );
}

interface FoldProps {
  title: string;
  badge?: string | false;
  caption: (string | null)[];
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
        {offer && (
          <span className="text-sm font-semibold tabular-nums">
            {formatLira(totalsOf(offer.lines, offer.discount).totalKurus)}
          </span>
        )}
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="space-y-4 border-t px-4 pt-1 pb-4 sm:px-6 sm:pb-6 [&>[role=status]]:mt-3">
        {children}
      </div>
    </details>
  );
}

const REPLY_TONES = { accepted: "success", declined: "info", change: "attention" } as const;

export function ReplyCallout({ reply }: { reply: NonNullable<Revision["reply"]> }): ReactNode {
  return (
    <Callout tone={REPLY_TONES[reply.answer]} title={t(`admin:quoteDesk.details.answers.${reply.answer}`)}>
      {reply.note && <p className="whitespace-pre-wrap">{reply.note}</p>}
      <p className="text-caption text-muted">{formatDateTime(reply.at)}</p>
    </Callout>
  );
}

export function PdfLink({ id, revision }: { id: number; revision: number }): ReactNode {
  return (
    <a href={previewPath(id, revision)} target="_blank" className={buttonClass("secondary")}>
      <FileText size={18} />
      {t("admin:quoteDesk.details.pdf")}
    </a>
  );
}
