import type { ReactNode } from "react";
import { Link } from "react-router";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { ListedItem } from "./batch";

export function BatchItems({ items }: { items: ListedItem[] }): ReactNode {
  return (
    <ul className="mt-4 divide-y border-t text-sm">
      {items.map(({ batchId, subject, subjectId, name, notes, isNew, exists }) => (
        <li
          key={`${batchId}-${subject}-${subjectId}`}
          className="flex items-center justify-between gap-4 py-2.5 last:pb-0"
        >
          <span className="min-w-0 wrap-anywhere">
            {exists ? (
              <Link
                to={
                  subject === "products"
                    ? href("/admin/products/:id", { id: subjectId })
                    : href(`/admin/${subject}`)
                }
                className="font-medium hover:underline"
              >
                {name}
              </Link>
            ) : (
              name
            )}
            {(notes.length === 0 || subject !== "products") && (
              <span className="block text-caption text-muted">{t(`admin:batches.subjects.${subject}`)}</span>
            )}
            {notes.map((note) => (
              <span key={note} className="mt-1 block text-caption text-muted">
                {note}
              </span>
            ))}
          </span>
          {notes.length === 0 && (
            <Badge tone={isNew ? "success" : "neutral"}>
              {t(isNew ? "admin:batches.added" : "admin:batches.changed")}
            </Badge>
          )}
        </li>
      ))}
    </ul>
  );
}
