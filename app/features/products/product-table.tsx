import { clsx } from "clsx";
import { Copy, Eye, Pencil, Star, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { PriceTag } from "~/features/pricing/price-tag";
import { useCanEdit } from "~/features/users/use-user";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { PostButton } from "~/ui/panel/post-button";
import { DialogLink } from "~/ui/route-dialog";
import { RowAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import type { AdminProductRow } from "./queries.server";
import { StockLabel } from "./stock-label";

const COLUMNS = ["product", "category", "price", "stock", "status", "actions"] as const;
const CELL = "md:px-3 md:py-2.5 md:first:pl-4";

/** A table on wide screens and a stack of cards on phones. */
export function ProductTable({ products }: { products: AdminProductRow[] }): ReactNode {
  return (
    <div className="md:overflow-x-auto md:rounded-xl md:border md:bg-surface">
      <table className="w-full text-sm max-md:block">
        <thead className="text-left text-caption text-muted max-md:hidden">
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} className={clsx(CELL, "font-medium last:pr-5 last:text-right")}>
                {t(`admin:products.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:grid max-md:gap-3">
          {products.map((product) => (
            <Row key={product.id} product={product} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ product }: { product: AdminProductRow }): ReactNode {
  const canEdit = useCanEdit();
  const { name } = product;
  const path = `/admin/products/${product.id}`;
  const starLabel = t(product.featured ? "admin:featured.remove" : "admin:featured.add");
  return (
    <tr className="min-w-0 flex-wrap items-center gap-x-4 gap-y-2 max-md:flex max-md:rounded-xl max-md:border max-md:bg-surface max-md:px-3 max-md:pt-3 md:border-t">
      <td className={clsx(CELL, "max-md:w-full")}>
        <div className="flex items-center gap-3">
          <Thumbnail picture={product.cover} className="size-14 md:size-12" />
          <div className="min-w-0">
            <DialogLink
              to={canEdit ? `${path}/edit` : path}
              className="font-semibold wrap-anywhere hover:text-accent"
            >
              {name}
            </DialogLink>
            <p className="text-caption wrap-anywhere text-muted">
              {product.code}
              <span className="md:hidden"> · {product.category ?? t("admin:products.noCategory")}</span>
              {!product.cover && ` · ${t("admin:products.noPhoto")}`}
            </p>
          </div>
        </div>
      </td>
      <td className={clsx(CELL, "max-md:hidden", !product.category && "text-muted")}>
        {product.category ?? t("admin:products.noCategory")}
      </td>
      <td className={CELL}>
        <PriceTag price={product.price} vatNote={false} />
        {product.priceHidden && (
          <p className="text-caption text-muted">{t("admin:products.priceIsHidden")}</p>
        )}
      </td>
      <td className={CELL}>
        <StockLabel stock={product.stock} />
      </td>
      <td className={clsx(CELL, "max-md:ml-auto")}>
        <StatusBadge active={product.active} />
      </td>
      <td className="max-md:w-full max-md:border-t max-md:py-1 md:pr-2">
        <div className="flex justify-between md:justify-end">
          {canEdit && (
            <PostButton
              action={`${path}/featured`}
              name="featured"
              value={String(!product.featured)}
              title={starLabel}
              aria-label={`${starLabel}: ${name}`}
              className="icon-button"
            >
              <Star size={18} className={clsx(product.featured && "fill-current text-accent")} />
            </PostButton>
          )}
          <RowAction to={path} label={t("admin:details")} subject={name} icon={Eye} />
          {canEdit && (
            <>
              <RowAction to={`${path}/edit`} label={t("admin:edit")} subject={name} icon={Pencil} />
              <DuplicateButton path={path} name={name} />
              <RowAction to={`${path}/delete`} label={t("admin:delete")} subject={name} icon={Trash2} />
            </>
          )}
        </div>
      </td>
    </tr>
  );
}

function DuplicateButton({ path, name }: { path: string; name: string }): ReactNode {
  const label = t("admin:products.duplicate");
  return (
    <PostButton
      action={`${path}/duplicate`}
      title={label}
      aria-label={`${label}: ${name}`}
      className="icon-button"
    >
      <Copy size={18} />
    </PostButton>
  );
}
