import { clsx } from "clsx";
import { Copy, Eye, Pencil, Star, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import type { WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { PostButton } from "~/ui/panel/post-button";
import { RowAction } from "~/ui/panel/row-action";
import { SelectableList, SelectRow, useSelection, type Selection } from "~/ui/panel/selection";
import { StatusBadge } from "~/ui/panel/status-badge";
import { Table } from "~/ui/panel/table";
import { Thumbnail } from "~/ui/picture";
import { DialogLink } from "~/ui/route-dialog";
import { BulkActions, type OfferedActions } from "./bulk-actions";
import type { AdminProductRow } from "./queries.server";
import { StockLabel } from "./stock-label";

const COLUMNS = ["product", "category", "price", "stock", "status"] as const;

export function ProductTable({
  products,
  wholeList,
  offered,
}: {
  products: AdminProductRow[];
  wholeList: WholeList;
  offered: OfferedActions;
}): ReactNode {
  const canEdit = useCanEdit();
  const selection = useSelection(products, wholeList);
  const rows = products.map((product) => ({
    id: product.id,
    cells: [
      <Identity key="product" product={product} selection={selection} />,
      <span key="category" className={clsx("wrap-anywhere", !product.category && "text-muted")}>
        {product.category ?? t("admin:products.noCategory")}
      </span>,
      <div key="price" className="max-xl:flex max-xl:flex-col max-xl:items-end max-xl:*:justify-end">
        <PriceTag price={product.price} vatNote={false} />
        {product.listed && (
          <p className="text-caption text-muted">{t("admin:rates.listed", { price: product.listed })}</p>
        )}
        {product.variantCount > 0 && (
          <Link
            to={href("/admin/products/:id/variants", { id: product.id })}
            className="link block w-fit py-0.5 text-caption text-muted"
          >
            {t("admin:products.variantCount", { total: product.variantCount })}
          </Link>
        )}
        {product.isInCampaign && (
          <p className="text-caption text-muted">{t("admin:productList.campaignPrice")}</p>
        )}
        {product.priceHidden && (
          <p className="text-caption text-muted">{t("admin:products.priceIsHidden")}</p>
        )}
      </div>,
      <StockLabel key="stock" stock={product.stock} />,
      <StatusBadge key="status" active={product.active} />,
    ],
    actions: <Actions product={product} />,
  }));
  const table = (
    <Table
      columns={COLUMNS.map((column) => t(`admin:products.columns.${column}`))}
      rows={rows}
      card="pairs"
    />
  );
  if (!canEdit) return table;
  return (
    <SelectableList selection={selection} actions={<BulkActions selection={selection} offered={offered} />}>
      {table}
    </SelectableList>
  );
}

function Identity({ product, selection }: { product: AdminProductRow; selection: Selection }): ReactNode {
  const path = href("/admin/products/:id", { id: product.id });
  const canEdit = useCanEdit();
  return (
    <div className="flex items-center gap-3">
      {canEdit && (
        <div className="-mr-1.5 -ml-1 xl:-ml-2">
          <SelectRow selection={selection} id={product.id} subject={product.name} />
        </div>
      )}
      <Thumbnail picture={product.cover} className="size-14 md:size-12" />
      <div className="min-w-0">
        <DialogLink
          to={canEdit ? href("/admin/products/:id/edit", { id: product.id }) : path}
          className="font-semibold wrap-anywhere hover:text-accent"
        >
          {product.name}
        </DialogLink>
        <p className="text-caption wrap-anywhere text-muted">
          {product.code}
          {!product.cover && ` · ${t("admin:products.noPhoto")}`}
        </p>
      </div>
    </div>
  );
}

function Actions({ product: { id, name, featured } }: { product: AdminProductRow }): ReactNode {
  const path = href("/admin/products/:id", { id });
  const details = <RowAction to={path} label={t("admin:details")} subject={name} icon={Eye} />;
  if (!useCanEdit()) return details;
  const star = t(featured ? "admin:featured.remove" : "admin:featured.add");
  const duplicate = t("admin:products.duplicate");
  return (
    <>
      <PostButton
        action={href("/admin/products/:id/featured", { id })}
        name="featured"
        value={String(!featured)}
        title={star}
        aria-label={`${star}: ${name}`}
        className="icon-button"
      >
        <Star size={18} className={clsx(featured && "fill-current text-accent")} />
      </PostButton>
      {details}
      <RowAction
        to={href("/admin/products/:id/edit", { id })}
        label={t("admin:edit")}
        subject={name}
        icon={Pencil}
      />
      <PostButton
        action={href("/admin/products/:id/duplicate", { id })}
        title={duplicate}
        aria-label={`${duplicate}: ${name}`}
        className="icon-button"
      >
        <Copy size={18} />
      </PostButton>
      <RowAction
        to={href("/admin/products/:id/delete", { id })}
        label={t("admin:delete")}
        subject={name}
        icon={Trash2}
      />
    </>
  );
}
