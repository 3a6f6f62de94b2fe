import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { BatchPage } from "./queries.server";

export function BatchItems({ items }: Pick<BatchPage, "items">): ReactNode {
  return (
    <ul className="mt-4 divide-y border-t text-sm">
      {items.map(({ subject, subjectId, name, leftBecause, isNew, exists }) => (
        <li
          key={`${subject}-${subjectId}`}
          className="flex items-center justify-between gap-4 py-2.5 last:pb-0"
        >
          <span className="min-w-0 wrap-anywhere">
            {exists ? (
              <Link
                to={subject === "products" ? `/admin/products/${subjectId}` : `/admin/${subject}`}
                className="font-medium hover:underline"
              >
                {name}
              </Link>
            ) : (
              name
            )}
            <span className="block text-caption text-muted">{t(`admin:batches.subjects.${subject}`)}</span>
          </span>
          {leftBecause ? (
            <Badge tone="accent">{t(`admin:batches.leftBecause.${leftBecause}`)}</Badge>
          ) : (
            <Badge tone={isNew ? "success" : "neutral"}>
              {t(isNew ? "admin:batches.added" : "admin:batches.changed")}
            </Badge>
          )}
        </li>
      ))}
    </ul>
  );
}
