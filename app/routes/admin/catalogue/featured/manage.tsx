import { clsx } from "clsx";
import { Check, Plus, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { CategorySelect } from "~/features/catalogue/category-picker/category-select";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { MAX_FEATURED } from "~/features/catalogue/featured/featured";
import { listFeaturedIds } from "~/features/catalogue/featured/queries.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import {
  listAdminProducts,
  type AdminProductRow,
  type AdminProductPage,
} from "~/features/catalogue/product-admin/queries.server";
import { StockLabel } from "~/features/catalogue/product-admin/stock-label";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass, Button } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { PostButton } from "~/ui/panel/post-button";
import { PhotoTile } from "~/ui/picture";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/manage";

export async function loader(
  args: Route.LoaderArgs,
): Promise<AdminProductPage & { categories: CategoryChoices; used: number }> {
  const { app } = panel(args);
  return {
    ...(await listAdminProducts(app, {
      ...parseAdminProductFilter(args.url.searchParams),
      status: "active",
    })),
    categories: await getCategoryChoices(app),
    used: (await listFeaturedIds(app.db.read)).length,
  };
}

export default function ManageFeatured({
  loaderData: { products, paging, categories, used },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const isFull = used >= MAX_FEATURED;
  return (
    <RouteDialog
      title={t("admin:featured.manageTitle")}
      size="large"
      closeTo={href("/admin/featured-products")}
    >
      <div className="border-b px-4 py-3 sm:px-6">
        <QueryForm
          action={href("/admin/featured-products/manage")}
          query={query}
          searchAsYouType
          className="flex flex-wrap gap-2"
        >
          <SearchInput
            placeholder={t("admin:products.search")}
            defaultValue={query.get("search") ?? ""}
            className="flex-2 basis-64"
          />
          <CategorySelect
            name="category"
            aria-label={t("admin:products.columns.category")}
            defaultValue={query.get("category") ?? ""}
            categories={categories}
            before={[{ value: "", label: t("site:categories.all") }]}
            className="flex-1 basis-40"
          />
          <Button className="scripted:hidden">{t("apply")}</Button>
        </QueryForm>
        <p aria-live="polite" className="mt-2.5 text-caption text-muted">
          {t("admin:featured.usage", { used, max: MAX_FEATURED })}{" "}
          {isFull && <strong className="font-semibold text-accent">{t("admin:featured.full")}</strong>}
        </p>
      </div>
      <DialogBody key={paging.page} className="basis-[100dvh]">
        {products.length === 0 && (
          <EmptyState
            icon={SearchX}
            title={t(String(query) !== "" ? "admin:products.noMatch" : "noProducts")}
          />
        )}
        <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 md:grid-cols-4">
          {products.map((product) => (
            <CandidateCard key={product.id} product={product} isFull={isFull} />
          ))}
        </ul>
        <Pagination paging={paging} />
      </DialogBody>
      <DialogFooter closeLabel={t("close")} />
    </RouteDialog>
  );
}

function CandidateCard({ product, isFull }: { product: AdminProductRow; isFull: boolean }): ReactNode {
  const { id, name, featured } = product;
  const label = t(featured ? "admin:featured.added" : "admin:featured.add");
  return (
    <li className={clsx("card flex min-w-0 flex-col gap-0.5 p-2 text-sm", featured && "border-accent")}>
      <PhotoTile picture={product.cover} alt="" sizes="200px" className="mb-1.5 rounded-lg" />
      <h3 className="line-clamp-2 font-semibold">{name}</h3>
      <p className="text-caption text-muted">
        {product.category ?? t("admin:products.noCategory")} · <StockLabel stock={product.stock} />
      </p>
      <div className="mb-2 flex-1">
        <PriceTag price={product.price} vatNote={false} />
      </div>
      <PostButton
        action={href("/admin/products/:id/featured", { id })}
        name="featured"
        value={String(!featured)}
        disabled={isFull && !featured}
        aria-pressed={featured}
        aria-label={`${label}: ${name}`}
        className={buttonClass(featured ? "primary" : "secondary", "w-full px-2! text-sm")}
      >
        {featured ? <Check size={16} /> : <Plus size={16} />}
        {label}
      </PostButton>
    </li>
  );
}
