import { Trash2, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useFetcher } from "react-router";
import { PriceTag } from "~/features/pricing/price-tag";
import type { AdminProductRow } from "~/features/products/queries.server";
import { useCanEdit } from "~/features/users/use-user";
import { inOrderOf } from "~/lib/ordering";
import { parseIds } from "~/lib/slug";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Thumbnail } from "~/ui/picture";
import { OrderButtons, orderOf } from "~/ui/panel/move-buttons";
import { SortableList } from "~/ui/panel/sortable-list";
import { StatusBadge } from "~/ui/panel/status-badge";
import { useHydrated } from "~/ui/use-hydrated";

/** One form. Each button carries its whole outcome: the new `order`, or what to `remove`. */
export function FeaturedList({ saved }: { saved: AdminProductRow[] }): ReactNode {
  const fetcher = useFetcher();
  const canEdit = useCanEdit();
  const hydrated = useHydrated();
  const [ticked, setTicked] = useState<number[]>([]);

  const pendingOrder = fetcher.formData?.get("order");
  const products =
    typeof pendingOrder === "string" ? inOrderOf(parseIds(pendingOrder.split(",")), saved) : saved;
  const selected = products.map(({ id }) => id).filter((id) => ticked.includes(id));

  return (
    <fetcher.Form method="post" action="/admin/featured-products" aria-busy={fetcher.state !== "idle"}>
      {canEdit && (
        <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
          <label className="flex min-h-11 cursor-pointer items-center gap-3 pl-2 text-sm">
            <input
              type="checkbox"
              name="selected"
              value={orderOf(products)}
              checked={selected.length === products.length}
              onChange={({ target }) => setTicked(target.checked ? products.map(({ id }) => id) : [])}
            />
            {t("admin:featured.selectAll")}
          </label>
          <Button
            name="remove"
            value="selected"
            variant="secondary"
            disabled={hydrated && selected.length === 0}
            className="text-sm max-sm:px-3"
          >
            <Trash2 size={16} />
            {t("admin:featured.removeSelected")}
            {selected.length > 0 && ` (${selected.length})`}
          </Button>
        </div>
      )}
      <SortableList
        items={products}
        onReorder={(rows) =>
          void fetcher.submit(
            { order: orderOf(rows) },
            { method: "post", action: "/admin/featured-products" },
          )
        }
        itemClassName="card flex flex-wrap items-center gap-x-2 p-2 sm:gap-x-3"
      >
        {({ id, name, cover, price, active }, index, handle) => (
          <>
            {canEdit && (
              <div className="flex items-center">
                {handle}
                <label className="flex h-11 w-8 cursor-pointer items-center justify-center">
                  <input
                    type="checkbox"
                    name="selected"
                    value={id}
                    aria-label={`${t("admin:featured.select")}: ${name}`}
                    checked={selected.includes(id)}
                    onChange={({ target }) =>
                      setTicked(target.checked ? [...selected, id] : selected.filter((other) => other !== id))
                    }
                  />
                </label>
              </div>
            )}
            <Thumbnail picture={cover} />
            <div className="min-w-0 flex-1 basis-32 text-sm">
              <h2 className="font-semibold">{name}</h2>
              <PriceTag price={price} vatNote={false} />
            </div>
            <div className="flex items-center max-sm:mt-2 max-sm:-mb-1 max-sm:w-full max-sm:border-t max-sm:pt-1">
              <p className="mr-auto flex items-center gap-3 px-2 text-caption text-muted">
                {t("admin:order", { number: index + 1 })}
                {!active && <StatusBadge active={false} />}
              </p>
              {canEdit && (
                <>
                  <OrderButtons rows={products} subject={name} index={index} />
                  <button
                    name="remove"
                    value={id}
                    title={t("admin:featured.remove")}
                    aria-label={`${t("admin:featured.remove")}: ${name}`}
                    className="icon-button"
                  >
                    <X size={18} />
                  </button>
                </>
              )}
            </div>
          </>
        )}
      </SortableList>
    </fetcher.Form>
  );
}
