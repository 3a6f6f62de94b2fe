import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDateTime } from "~/lib/dates";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { batchPath, UNDO_DAYS, type Batch, type ListedBatch } from "./batch";

export function describeBatch({ at, created, updated }: Batch): string {
  const counts = (["created", "updated"] as const).flatMap((name) => {
    const total = { created, updated }[name];
    return total > 0 ? t(`admin:batches.counts.${name}`, { total: formatNumber(total) }) : [];
  });
  return `${formatDateTime(at)} · ${counts.join(", ")}`;
}

export function BatchList({ batches }: { batches: ListedBatch[] }): ReactNode {
  if (!batches[0]) return null;
  return (
    <section className="card mt-6 p-4 sm:p-6">
      <h2 className="font-semibold">{t(`admin:batches.kinds.${batches[0].kind}.recent`)}</h2>
      <p className="mt-1 text-caption text-muted">{t("admin:batches.keptFor", { days: UNDO_DAYS })}</p>
      <ul className="mt-4 divide-y border-t text-sm">
        {batches.map((batch) => (
          <li key={batch.id}>
            <Link to={batchPath(batch.id)} className="group flex items-center gap-3 py-3">
              <span className="min-w-0 flex-1">
                <span className="block font-medium wrap-anywhere group-hover:underline">{batch.label}</span>
                <span className="block text-caption text-muted">{describeBatch(batch)}</span>
              </span>
              {batch.undoneAt !== null && (
                <Badge tone={batch.isPartlyUndone ? "accent" : "neutral"}>
                  {t(batch.isPartlyUndone ? "admin:batches.partlyBadge" : "admin:batches.undoneBadge")}
                </Badge>
              )}
              <ChevronRight size={18} className="shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
