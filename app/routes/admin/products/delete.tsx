import type { ReactNode } from "react";
import { PriceTag } from "~/features/pricing/price-tag";
import { deleteProduct } from "~/features/products/commands.server";
import { findAdminProductRow, type AdminProductRow } from "~/features/products/queries.server";
import { StockLabel } from "~/features/products/stock-label";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, backToList, found, idParam, success } from "~/platform/replies.server";
import { DetailList } from "~/ui/detail-list";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<AdminProductRow> {
  return found(await findAdminProductRow(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:products.deleteFailed"), async () => {
    const { label } = await deleteProduct(app, actor, id);
    return success(t("admin:products.deleted", { name: label }));
  });
  return backToList(args, "/admin/products", toast);
}

export default function DeleteProduct({ loaderData: product }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete title={t("admin:products.deleteTitle")} question={t("admin:products.deleteQuestion")}>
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
