import type { ReactNode } from "react";
import {
  countAdminProducts,
  readAdminProductRows,
  type AdminProductRow,
} from "~/features/catalogue/product-admin/queries.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { StockLabel } from "~/features/catalogue/product-admin/stock-label";
import { runDeleteProducts } from "~/features/catalogue/product-admin/tasks.server";
import { productEffects } from "~/features/panel/deletions/effects.server";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { PAGE_SIZE } from "~/lib/paging";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, success } from "~/platform/replies.server";
import { DetailList } from "~/ui/detail-list";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ first: AdminProductRow; products: AdminProductRow[]; total: number; effects: string[] }> {
  const { app } = panel(args);
  const ids = await selectedProducts(args, args.params.id);
  const products = await readAdminProductRows(app, ids.slice(0, PAGE_SIZE));
  return {
    first: found(products[0]),
    products,
    total: await countAdminProducts(app.db.read, ids),
    effects: await productEffects(app.db.read, ids),
  };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const ids = await selectedProducts(args, args.params.id);
  const toast = await attempt(t("admin:products.deleteFailed"), async () => {
    const names = await runDeleteProducts(app, actor, ids);
    return success(
      names.length === 1
        ? t("admin:products.deleted", { name: names.join() })
        : t("admin:productList.deleted", { total: formatNumber(names.length) }),
    );
  });
  return redirectToList(args, "/admin/products", toast);
}

export default function DeleteProducts({
  loaderData: { first: product, products, total, effects },
}: Route.ComponentProps): ReactNode {
  if (total > 1) {
    const names = products.map(({ name }) => name).join(", ");
    return (
      <ConfirmDelete
        title={t("admin:productList.deleteTitle")}
        question={t("admin:productList.deleteQuestion", { total: formatNumber(total) })}
        effects={effects}
      >
        <p className="border-t pt-4 text-sm wrap-anywhere text-muted">
          {total > products.length
            ? t("admin:productList.andMore", { names, total: formatNumber(total - products.length) })
            : names}
        </p>
      </ConfirmDelete>
    );
  }
  return (
    <ConfirmDelete
      title={t("admin:products.deleteTitle")}
      question={t("admin:products.deleteQuestion")}
      effects={effects}
    >
      <DetailList
        className="border-t text-sm"
        details={[
          [t("admin:products.columns.product"), product.name],
          [t("admin:products.columns.category"), product.category ?? t("admin:products.noCategory")],
          [t("admin:products.columns.price"), <PriceTag key="price" price={product.price} vatNote={false} />],
          [t("admin:products.columns.stock"), <StockLabel key="stock" stock={product.stock} />],
        ]}
      />
    </ConfirmDelete>
  );
}
