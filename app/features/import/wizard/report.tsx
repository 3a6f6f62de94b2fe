import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Pagination } from "~/ui/pagination";
import { Callout } from "~/ui/panel/callout";
import { StatCards } from "~/ui/panel/stat-cards";
import { LISTS, type Entry, type Review } from "./review";
import type { EntryPage } from "./store.server";

type Tense = "planned" | "done";

const COUNTS = ["created", "updated", "unchanged", "refused"] as const;

export function Counts({ review, tense }: { review: Review; tense: Tense }): ReactNode {
  const stats = COUNTS.map((name) => ({
    label: t(`admin:imports.${tense}.${name}`),
    value: formatNumber(review.counts[name]),
  }));
  return <StatCards stats={stats} />;
}

export function Notes({ review: { notes, missingImages } }: { review: Review }): ReactNode {
  if (notes.length === 0 && missingImages === 0) return null;
  return (
    <Callout tone="info" title={t("admin:imports.notes")}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {missingImages > 0 && (
        <p>
          {t("admin:imports.missingImages", { total: formatNumber(missingImages) })}{" "}
          <Link to={href("/admin/photos")} className="link font-medium">
            {t("admin:imports.result.photos")}
          </Link>
        </p>
      )}
    </Callout>
  );
}

export function Lists({ review, page, tense }: { review: Review; page: EntryPage; tense: Tense }): ReactNode {
  return (
    <div id="lists" className="scroll-mt-20">
      <nav aria-label={t("admin:details")} className="mb-3 flex flex-wrap gap-2">
        {LISTS.filter((list) => review.counts[list] > 0).map((list) => (
          <Link
            key={list}
            to={`?list=${list}`}
            preventScrollReset
            aria-current={list === page.list ? "true" : undefined}
            className={clsx("chip", list === page.list && "border-ink font-semibold")}
          >
            {t(`admin:imports.${tense}.${list}`)}
            <span className="text-muted tabular-nums">{formatNumber(review.counts[list])}</span>
          </Link>
        ))}
      </nav>
      <ul aria-label={t(`admin:imports.${tense}.${page.list}`)} className="card divide-y text-sm">
        {page.entries.map((entry, index) => (
          <EntryRow key={index} entry={entry} isRefused={page.list === "refused"} />
        ))}
      </ul>
      <Pagination paging={page.paging} />
    </div>
  );
}

function EntryRow({ entry, isRefused }: { entry: Entry; isRefused: boolean }): ReactNode {
  const blank = t("admin:imports.blank");
  return (
    <li className="grid gap-x-6 gap-y-1.5 px-4 py-3 sm:grid-cols-[2fr_3fr]">
      <div className="min-w-0">
        <p className={clsx("font-semibold", isRefused && "text-danger")}>{entry.title}</p>
        <p className="text-caption text-muted">{entry.subtitle}</p>
      </div>
      <div className="min-w-0 space-y-1">
        {entry.details.map(({ label, before, text, isNested }, index) => (
          <p key={index} className={clsx(isNested && "pl-4")}>
            {label && <span className="text-muted">{label}: </span>}
            {before === undefined ? (
              text
            ) : (
              <>
                <del className="text-muted">{before || blank}</del>
                <ArrowRight size={14} className="mx-1.5 inline" />
                <span className="sr-only"> {t("admin:imports.becomes")} </span>
                <ins className="font-semibold no-underline">{text || blank}</ins>
              </>
            )}
          </p>
        ))}
      </div>
    </li>
  );
}
