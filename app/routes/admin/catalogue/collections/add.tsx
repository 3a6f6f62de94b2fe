import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import {
  collectionsOfProducts,
  type Membership,
} from "~/features/catalogue/collections/admin-queries.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { MemberRow } from "~/features/catalogue/product-admin/member-row";
import { listAdminProducts, type AdminProductPage } from "~/features/catalogue/product-admin/queries.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { idParam } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/add";

export async function loader(
  args: Route.LoaderArgs,
): Promise<AdminProductPage & { id: number; memberships: Membership[] }> {
  const { app } = panel(args);
  const page = await listAdminProducts(app, parseAdminProductFilter(args.url.searchParams));
  const ids = page.products.map(({ id }) => id);
  return { ...page, id: idParam(args.params), memberships: await collectionsOfProducts(app.db.read, ids) };
}

export default function AddToCollection({ loaderData }: Route.ComponentProps): ReactNode {
  const { id, products, paging, memberships } = loaderData;
  const [query] = useSearchParams();
  return (
    <RouteDialog title={t("admin:collections.addProducts")} closeTo={href("/admin/collections/:id", { id })}>
      <QueryForm
        action={href("/admin/collections/:id/add", { id })}
        query={query}
        searchAsYouType
        className="border-b px-4 py-3 sm:px-6"
      >
        <SearchInput placeholder={t("admin:products.search")} defaultValue={searchText(query)} />
      </QueryForm>
      <DialogBody key={paging.page} className="basis-[100dvh] pt-0!">
        {products.length === 0 && (
          <EmptyState
            icon={SearchX}
            title={t(String(query) !== "" ? "admin:products.noMatch" : "noProducts")}
          />
        )}
        <ul className="divide-y">
          {products.map((product) => {
            const own = memberships.find(({ productId }) => productId === product.id);
            const isMember = own?.id === id;
            const note =
              own &&
              t(isMember ? "admin:collections.inThis" : "admin:collections.inOther", { name: own.name });
            return <MemberRow key={product.id} collectionId={id} {...{ product, isMember, note }} />;
          })}
        </ul>
        <Pagination paging={paging} />
      </DialogBody>
      <DialogFooter closeLabel={t("close")} />
    </RouteDialog>
  );
}
