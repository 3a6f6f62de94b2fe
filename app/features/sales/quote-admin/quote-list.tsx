import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate } from "~/lib/dates";
import { formatLira, formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Thumbnail } from "~/ui/picture";
import type { QuoteList, QuoteRow } from "./queries.server";
import { adminQuotePath } from "./quote-rules";
import { QuoteStatusBadge } from "./status-badge";

export function QuoteRows({ list: { quotes, paging, totalKurus } }: { list: QuoteList }): ReactNode {
  return (
    <div className="card overflow-hidden">
      <p className="flex flex-wrap justify-between gap-x-4 border-b px-4 py-3 text-caption text-muted">
        {t("admin:quotes.list.count", { total: formatNumber(paging.total) })}
        <span>
          {t("admin:quotes.list.sum")}{" "}
          <strong className="font-semibold text-ink tabular-nums">{formatLira(totalKurus)}</strong>
        </span>
      </p>
      <ul className="divide-y">
        {quotes.map((quote) => (
          <Row key={quote.id} quote={quote} />
        ))}
      </ul>
    </div>
  );
}

function Row({ quote }: { quote: QuoteRow }): ReactNode {
  const { id, number, status, name, company, city, assignee, wantsChange } = quote;
  return (
    <li>
      <Link
        to={adminQuotePath(id)}
        className={clsx(
          "group grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-2 px-4 py-3 text-sm -outline-offset-2 hover:bg-wash/50 xl:grid-cols-[minmax(0,1fr)_9rem_14rem_9rem_9rem]",
          (status === "new" || wantsChange) && "shadow-[inset_3px_0_var(--color-accent)]",
        )}
      >
        <div>
          <h2 className="truncate font-semibold group-hover:text-accent">{company || name}</h2>
          <p className="truncate text-caption text-muted">
            {[number, company && name, city].filter(Boolean).join(" · ")}
          </p>
        </div>
        <div className="max-xl:text-right">
          {wantsChange ? (
            <Badge tone="accent">{t("admin:quotes.list.wantsChange")}</Badge>
          ) : (
            <QuoteStatusBadge status={status} mail={quote.mail} />
          )}
          {quote.isOpened !== null && (
            <p className="mt-0.5 text-xs text-muted">
              {t(`admin:followUp.openings.${quote.isOpened ? "opened" : "never"}`)}
            </p>
          )}
          {quote.isAmending && <p className="mt-0.5 text-xs text-muted">{t("admin:quotes.list.amending")}</p>}
          {quote.hasNextDraft && (
            <p className="mt-0.5 text-xs text-muted">{t("admin:quotes.list.nextDraft")}</p>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-1">
          {quote.pictures.map((picture) => (
            <Thumbnail key={picture.id} picture={picture} className="size-10" />
          ))}
          <span className="text-caption text-muted not-first:ml-1">
            {t("admin:quotes.list.lines", { total: quote.lineCount })}
          </span>
        </div>
        <p className="text-right font-semibold tabular-nums xl:order-last">
          {formatMoney(quote.totalKurus, quote.currency)}
          {quote.hasUnpriced && (
            <span className="block text-xs font-normal text-muted">{t("admin:quotes.list.unpriced")}</span>
          )}
        </p>
        <p className="flex justify-between gap-x-4 text-caption text-muted max-xl:col-span-2 xl:flex-col">
          <span className="shrink-0">{formatDate(quote.createdAt)}</span>
          <span className="truncate">{assignee}</span>
        </p>
      </Link>
    </li>
  );
}
