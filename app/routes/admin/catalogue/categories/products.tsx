import { PackageOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import {
  placeProduct,
  releaseProduct,
  resetProductOrder,
} from "~/features/catalogue/category-admin/commands.server";
import { listShowing } from "~/features/catalogue/category-admin/levels";
import { PlaceList } from "~/features/catalogue/category-admin/place-list";
import { listProductOrder, type ProductOrderPage } from "~/features/catalogue/category-admin/places.server";
import { parseMove, rowAnchor } from "~/features/catalogue/category-admin/schema.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, found, idParam, redirectBack, success } from "~/platform/replies.server";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { PostButton } from "~/ui/panel/post-button";
import { UpLink } from "~/ui/panel/up-link";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/products";

export async function loader(
  args: Route.LoaderArgs,
): Promise<ProductOrderPage & { path: string; back: string }> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  const tree = await getCategoryTree(app);
  const { id } = found(tree.find(idParam(args.params)));
  return {
    ...(await listProductOrder(app, id, searchText(query), requestedPage(query))),
    path: pathText(tree.pathOf(id)),
    back: listShowing(tree, id),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  const releasedId = parseId(textField(fields, "release"));
  const toast = await attempt(t("admin:reorderFailed"), async () => {
    if (fields.has("reset")) await resetProductOrder(app, actor, id);
    else if (releasedId) await releaseProduct(app, actor, id, releasedId);
    else await placeProduct(app, actor, id, parseMove(fields));
    return success(t("admin:categories.order.saved"));
  });
  return redirectBack(args, href("/admin/categories/:id/products", { id }), { toast }, rowAnchor(fields));
}

export default function ProductOrder({
  loaderData: { products, paging, total, placedCount, path, back },
  params,
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const canEdit = useCanEdit();
  const screen = href("/admin/categories/:id/products", params);
  return (
    <>
      <UpLink to={back} label={t("admin:categories.title")} />
      <ScreenHeader
        title={t("admin:categories.order.productsTitle")}
        text={`${path} · ${t("admin:categories.order.productsText")}`}
      />
      {total === 0 ? (
        <EmptyState icon={PackageOpen} title={t("admin:categories.order.noProducts")} />
      ) : (
        <div className="mb-4 flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
          <QueryForm action={screen} query={query} searchAsYouType className="w-full sm:max-w-md">
            <SearchInput placeholder={t("admin:products.search")} defaultValue={searchText(query)} />
          </QueryForm>
          {canEdit && placedCount > 0 && <ResetOrder action={screen} placedCount={placedCount} />}
        </div>
      )}
      {total > 0 && products.length === 0 && (
        <NoMatch
          title={t("admin:products.noMatch")}
          to={screen}
          label={t("admin:categories.order.showAll")}
        />
      )}
      <PlaceList
        saved={products}
        total={total}
        extra={({ id, name, isPlaced }) =>
          canEdit &&
          isPlaced && (
            <PostButton
              action={screen}
              name="release"
              value={id}
              aria-label={`${t("admin:categories.order.release")}: ${name}`}
              className="link py-1"
            >
              {t("admin:categories.order.release")}
            </PostButton>
          )
        }
      />
      <Pagination paging={paging} />
    </>
  );
}

/** Folded, so that one stray tap cannot lose the order. */
function ResetOrder({ action, placedCount }: { action: string; placedCount: number }): ReactNode {
  return (
    <details className="text-sm open:w-full">
      <summary className="link w-fit cursor-pointer py-3">{t("admin:categories.order.reset")}</summary>
      <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
        <p>{t("admin:categories.order.resetText", { total: formatNumber(placedCount) })}</p>
        <PostButton action={action} name="reset" className={buttonClass("danger")}>
          {t("admin:categories.order.resetConfirm")}
        </PostButton>
      </div>
    </details>
  );
}
