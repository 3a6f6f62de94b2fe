import { Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { AdminProductRow } from "~/features/catalogue/product-admin/queries.server";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { OrderButtons } from "~/ui/panel/move-buttons";
import { BulkButton, SelectAll, SelectRow, useSelection } from "~/ui/panel/selection";
import { SortableList } from "~/ui/panel/sortable-list";
import { StatusBadge } from "~/ui/panel/status-badge";
import { useOrderForm } from "~/ui/panel/use-order-form";
import { Thumbnail } from "~/ui/picture";

const ACTION = href("/admin/featured-products");

/** A single form. Each button posts either the complete new `order` or what to `remove`. */
export function FeaturedList({ saved }: { saved: AdminProductRow[] }): ReactNode {
  const { fetcher, rows: products, reorder } = useOrderForm(saved, ACTION);
  const canEdit = useCanEdit();
  const selection = useSelection(products);

  return (
    <fetcher.Form id={selection.form} method="post" action={ACTION} aria-busy={fetcher.state !== "idle"}>
      {canEdit && (
        <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
          <SelectAll selection={selection} />
          <BulkButton selection={selection} name="remove" className="text-sm max-sm:px-3">
            <Trash2 size={16} />
            {t("admin:featured.removeSelected")}
            {selection.selected.length > 0 && ` (${selection.selected.length})`}
          </BulkButton>
        </div>
      )}
      <SortableList
        items={products}
        onReorder={reorder}
        itemClassName="card flex flex-wrap items-center gap-x-2 p-2 sm:gap-x-3"
      >
        {({ id, name, cover, price, active }, index, handle) => (
          <>
            {canEdit && (
              <div className="flex items-center">
                {handle}
                <SelectRow selection={selection} id={id} subject={name} />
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
