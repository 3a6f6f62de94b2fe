import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { QuoteRow } from "~/features/sales/quote-admin/queries.server";
import { adminQuotePath, type Tab } from "~/features/sales/quote-admin/quote-rules";
import { href } from "~/lib/href";
import { formatLira, formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import type { QuoteFigures } from "./figures.server";
import { Widget } from "./widget";

export function AwaitingQuotes({
  figures,
  className,
}: {
  figures: QuoteFigures;
  className?: string;
}): ReactNode {
  const { quotes, counts, totalKurus, closed } = figures;
  return (
    <Widget
      title={t("admin:dashboard.quotes.title")}
      className={className}
      note={
        <Link to={href("/admin/quotes")} className="link py-3">
          {t("admin:dashboard.quotes.all")}
        </Link>
      }
    >
      {counts.all > 0 && (
        <dl className="mt-1 grid grid-cols-2 gap-x-6 gap-y-4 border-b pb-4 md:grid-cols-3">
          <Figure
            tab="sent"
            label={t("admin:dashboard.quotes.awaiting")}
            value={formatNumber(counts.sent)}
            caption={t("admin:dashboard.quotes.awaitingCaption")}
          />
          <Figure
            tab="sent"
            label={t("admin:dashboard.quotes.value")}
            value={formatLira(totalKurus)}
            caption={t("admin:dashboard.quotes.valueCaption")}
            className="max-md:order-last max-md:col-span-2"
          />
          <Figure
            tab="accepted"
            label={t("admin:dashboard.quotes.share")}
            value={closed > 0 ? `%${Math.round((counts.accepted * 100) / closed)}` : "–"}
            caption={t(`admin:dashboard.quotes.${closed > 0 ? "shareCaption" : "noShare"}`, {
              accepted: formatNumber(counts.accepted),
              closed: formatNumber(closed),
            })}
          />
        </dl>
      )}
      {quotes.length > 0 ? (
        <ul className="-mb-2 divide-y">
          {quotes.map((quote) => (
            <Row key={quote.id} {...quote} />
          ))}
        </ul>
      ) : (
        <p className="pt-6 pb-3 text-center text-sm text-balance text-muted">
          {t("admin:dashboard.quotes.empty")}
        </p>
      )}
    </Widget>
  );
}

interface FigureProps {
  tab: Tab;
  label: string;
  value: string;
  caption: string;
  className?: string;
}

function Figure({ tab, label, value, caption, className }: FigureProps): ReactNode {
  return (
    <div className={clsx("group relative min-w-0", className)}>
      <dt className="text-caption text-muted">
        <Link to={`${href("/admin/quotes")}?status=${tab}`} className="after:absolute after:inset-0">
          {label}
        </Link>
      </dt>
      <dd className="mt-1">
        <span className="heading block text-3xl wrap-anywhere group-hover:text-accent">{value}</span>
        <span className="mt-1 block text-caption text-muted">{caption}</span>
      </dd>
    </div>
  );
}

function Row({ id, number, name, company, pictures, totalKurus, currency, mail }: QuoteRow): ReactNode {
  return (
    <li>
      <Link
        to={adminQuotePath(id)}
        className="group grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-6 py-2.5 text-sm md:grid-cols-3"
      >
        <span>
          <span className="block truncate font-semibold group-hover:text-accent">{company || name}</span>
          <span className="block text-caption text-muted">
            {number}
            {mail && mail !== "delivered" && ` · ${t(`admin:quotes.mail.states.${mail}`)}`}
          </span>
        </span>
        <span className="font-semibold tabular-nums">{formatMoney(totalKurus, currency)}</span>
        <span className="flex gap-1 max-md:hidden">
          {pictures.map((picture) => (
            <Thumbnail key={picture.id} picture={picture} className="size-10" />
          ))}
        </span>
      </Link>
    </li>
  );
}
