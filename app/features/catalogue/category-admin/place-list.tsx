import { ArrowDown, ArrowUp, Check } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { moveItem } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { SortableList } from "~/ui/panel/sortable-list";
import { StatusBadge } from "~/ui/panel/status-badge";
import { Thumbnail } from "~/ui/picture";

export interface PlacedRow {
  id: number;
  /** From 1, in the whole list. */
  place: number;
  name: string;
  caption: string;
  active: boolean;
  picture: Picture | null;
}

interface Props<Row> {
  /** One page of the list, or the part that a search found. */
  saved: Row[];
  total: number;
  /** More to do with a row, below its name. */
  extra: (row: Row) => ReactNode;
}

/**
 * Orders a list that is too long to post whole. Dragging, the arrows and a typed number all post a row's `id` and its
 * new `place` to the page's own route.
 */
export function PlaceList<Row extends PlacedRow>({ saved, total, extra }: Props<Row>): ReactNode {
  const fetcher = useFetcher();
  const canEdit = useCanEdit();
  const indexBy = (key: "id" | "place"): number =>
    saved.findIndex((row) => String(row[key]) === fetcher.formData?.get(key));
  const rows = moveItem(saved, indexBy("id"), indexBy("place"));
  const placeAt = (index: number): number => saved[index]?.place ?? 1;

  return (
    <SortableList
      items={rows}
      onReorder={(_, { from, to }) =>
        void fetcher.submit({ id: rows[from]?.id ?? "", place: placeAt(to) }, { method: "post" })
      }
      itemClassName="card flex flex-wrap items-center gap-x-2 p-2 sm:gap-x-3"
    >
      {(row, index, handle) => {
        const place = placeAt(index);
        const named = (label: string): { title: string; "aria-label": string } => ({
          title: label,
          "aria-label": `${label}: ${row.name}`,
        });
        return (
          <>
            {canEdit && handle}
            <Thumbnail picture={row.picture} />
            <div className="min-w-0 flex-1 basis-32 text-sm">
              <h2 id={`sira-${row.id}`} className="scroll-mt-40 font-semibold">
                {row.name}
              </h2>
              <div className="flex flex-wrap items-center gap-x-3 text-caption text-muted">
                {row.caption}
                {!row.active && <StatusBadge active={false} />}
                {extra(row)}
              </div>
            </div>
            {canEdit ? (
              <div className="flex items-center max-sm:mt-2 max-sm:w-full max-sm:border-t max-sm:pt-2">
                <fetcher.Form method="post" className="mr-auto flex items-center gap-1">
                  <input type="hidden" name="id" value={row.id} />
                  <input
                    key={place}
                    type="number"
                    name="place"
                    min={1}
                    required
                    defaultValue={place}
                    {...named(t("admin:categories.order.place"))}
                    className="control w-22"
                  />
                  <button {...named(t("admin:categories.order.move"))} className="icon-button">
                    <Check size={18} />
                  </button>
                </fetcher.Form>
                <fetcher.Form method="post" className="flex">
                  <input type="hidden" name="id" value={row.id} />
                  <button
                    name="place"
                    value={place - 1}
                    disabled={place === 1}
                    {...named(t("admin:moveUp"))}
                    className="icon-button"
                  >
                    <ArrowUp size={18} />
                  </button>
                  <button
                    name="place"
                    value={place + 1}
                    disabled={place === total}
                    {...named(t("admin:moveDown"))}
                    className="icon-button"
                  >
                    <ArrowDown size={18} />
                  </button>
                </fetcher.Form>
              </div>
            ) : (
              <p className="px-2 text-caption text-muted">{t("admin:order", { number: place })}</p>
            )}
          </>
        );
      }}
    </SortableList>
  );
}
