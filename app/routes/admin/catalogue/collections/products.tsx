import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import {
  findAdminCollection,
  type AdminCollection,
} from "~/features/catalogue/collections/admin-queries.server";
import { productsInCollection } from "~/features/catalogue/collections/queries.server";
import { setProductsCollection } from "~/features/catalogue/product-admin/commands.server";
import { MemberRow } from "~/features/catalogue/product-admin/member-row";
import {
  readAdminProductRows,
  type AdminProductPage,
} from "~/features/catalogue/product-admin/queries.server";
import { listIds } from "~/features/catalogue/products/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { onPage, pagingFor, requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, found, idParam, redirectBack, success } from "~/platform/replies.server";
import { buttonClass, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/products";

export async function loader(
  args: Route.LoaderArgs,
): Promise<AdminProductPage & { collection: AdminCollection }> {
  const { app } = panel(args);
  const collection = found(await findAdminCollection(app.db.read, idParam(args.params)));
  const ids = await listIds(
    productsInCollection(app.db.read, collection.id).orderBy("sortKey").orderBy("id"),
  );
  const paging = pagingFor(requestedPage(args.url.searchParams), ids.length);
  return { collection, products: await readAdminProductRows(app, onPage(ids, paging)), paging };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  const adds = fields.has("add");
  const productId = found(parseId(textField(fields, adds ? "add" : "remove")));
  const toast = await attempt(t("admin:failed"), async () => {
    // An older tab must not take it out of a collection that it has moved to since.
    const members = await listIds(productsInCollection(app.db.read, id));
    if (adds || members.includes(productId))
      await setProductsCollection(app, actor, [productId], adds ? id : null);
    return success(t(adds ? "admin:collections.oneAdded" : "admin:collections.oneRemoved"));
  });
  return redirectBack(args, href("/admin/collections/:id", { id }), { toast });
}

export default function CollectionProducts({ loaderData }: Route.ComponentProps): ReactNode {
  const { collection, products, paging } = loaderData;
  const { id, name, slug, isPublic } = collection;
  const count = t("productCount", { total: formatNumber(paging.total) });
  const add = useCanEdit() && (
    <ButtonLink to={href("/admin/collections/:id/add", { id })}>
      {t("admin:collections.addProducts")}
    </ButtonLink>
  );
  return (
    <>
      <UpLink to={href("/admin/collections")} label={t("collections")} />
      <ScreenHeader title={name} text={isPublic ? count : `${count} · ${t("admin:collections.hidden")}`}>
        <div className="flex flex-wrap gap-2">
          {isPublic && (
            <a
              href={href("/collection/:slug", { slug })}
              target="_blank"
              className={buttonClass("secondary")}
            >
              {t("admin:products.viewOnSite")}
            </a>
          )}
          {add}
        </div>
      </ScreenHeader>
      {products.length === 0 ? (
        <EmptyState
          icon={Armchair}
          title={t("admin:collections.noProducts")}
          text={t("admin:collections.noProductsText")}
        >
          {add}
        </EmptyState>
      ) : (
        <ul className="card divide-y px-4">
          {products.map((product) => (
            <MemberRow key={product.id} collectionId={id} product={product} isMember />
          ))}
        </ul>
      )}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}
