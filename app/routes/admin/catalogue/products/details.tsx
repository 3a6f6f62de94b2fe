import type { ReactNode } from "react";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { findCollection } from "~/features/catalogue/collections/queries.server";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { finishesOfProducts } from "~/features/catalogue/finishes/queries.server";
import { ProductDetails, type ProductDetailsData } from "~/features/catalogue/product-admin/product-details";
import { withoutCosts } from "~/features/catalogue/product-admin/without-costs";
import { formatBreaks } from "~/features/catalogue/products/break-notation.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { specificationRows } from "~/features/catalogue/specifications/rows.server";
import { listPriceChanges } from "~/features/pricing/prices/price-changes.server";
import { productWarning } from "~/features/pricing/prices/warnings.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { seesCost } from "~/features/users/user";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { found, idParam } from "~/platform/replies.server";
import { buttonClass, ButtonLink } from "~/ui/button";
import { DialogBody, DialogFooter, DialogLink, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/details";

export async function loader(args: Route.LoaderArgs): Promise<ProductDetailsData> {
  const { app, session } = panel(args);
  const db = app.db.read;
  const id = idParam(args.params);
  const product = found(await findStoredProduct(db, id));
  const fileIds = product.draft.photos.map((photo) => photo.fileId);
  const { variants } = product.draft;
  const pictures = await findPictures(db, [...fileIds, ...variants.map(({ photoId }) => photoId)]);
  const tree = await getCategoryTree(app);
  const finishesOf = await finishesOfProducts(db, [id]);
  return {
    product: seesCost(session.user) ? product : { ...product, draft: withoutCosts(product.draft) },
    breaks: formatBreaks(product.draft.quantityBreaks),
    collection: (await findCollection(db, product.draft.collectionId))?.name ?? null,
    category: pathText(tree.pathOf(product.draft.categoryId)),
    otherCategories: product.draft.otherCategoryIds.map((other) => pathText(tree.pathOf(other))),
    finishes: finishGroups(finishesOf(id)).map(({ name, finishes }) => ({
      name,
      finishes: finishes.map((each) => each.name),
    })),
    specifications: specificationRows(product.draft, await getSpecifications(app)),
    pictures: fileIds.flatMap((fileId) => pictures.get(fileId) ?? []),
    variantDetails: variants.map(({ photoId, quantityBreaks }) => ({
      picture: pictures.get(photoId) ?? null,
      breaks: formatBreaks(quantityBreaks),
    })),
    priceChanges: await listPriceChanges(db, id),
    priceWarning: await productWarning(app, id),
  };
}

export const shouldRevalidate = paramsChanged;

export default function ProductDetailsDialog({ loaderData }: Route.ComponentProps): ReactNode {
  const { id, slug, draft } = loaderData.product;
  const canEdit = useCanEdit();
  return (
    <RouteDialog title={t("admin:products.detailsTitle")}>
      <DialogBody tabIndex={0}>
        <ProductDetails {...loaderData} />
      </DialogBody>
      <DialogFooter closeLabel={t("close")}>
        {draft.active && (
          <a
            href={href("/product/:slug", { slug })}
            target="_blank"
            className={buttonClass("secondary", "whitespace-nowrap")}
          >
            {t("admin:products.viewOnSite")}
          </a>
        )}
        {draft.variants.length > 0 && (
          <ButtonLink to={href("/admin/products/:id/variants", { id })} variant="secondary">
            {t("admin:products.fields.variants")}
          </ButtonLink>
        )}
        {draft.documents.length > 0 && (
          <ButtonLink to={href("/admin/products/:id/documents", { id })} variant="secondary">
            {t("admin:products.fields.documents")}
          </ButtonLink>
        )}
        {canEdit && (
          <DialogLink to={href("/admin/products/:id/edit", { id })} replace className={buttonClass()}>
            {t("admin:edit")}
          </DialogLink>
        )}
      </DialogFooter>
    </RouteDialog>
  );
}
