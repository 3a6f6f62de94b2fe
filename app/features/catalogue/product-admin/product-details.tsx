import type { ReactNode } from "react";
import type { FinishGroup } from "~/features/catalogue/finishes/finish";
import type { StoredProduct } from "~/features/catalogue/products/product";
import type { SpecificationRow } from "~/features/catalogue/specifications/rows.server";
import type { PriceChange } from "~/features/pricing/prices/price-changes.server";
import { PriceHistory } from "~/features/pricing/prices/price-history";
import { PriceWarning } from "~/features/pricing/prices/price-warning";
import { formatDateTime } from "~/lib/dates";
import { formatterIn } from "~/lib/money";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { DetailList, type Detail } from "~/ui/detail-list";
import { StatusBadge } from "~/ui/panel/status-badge";
import { PhotoTile } from "~/ui/picture";
import { CurrencyContext } from "~/ui/use-money";
import { priceRange } from "./price-range";
import { StockLabel } from "./stock-label";
import { VariantList, type VariantDetails } from "./variant-list";

export interface ProductDetailsData {
  product: StoredProduct;
  collection: string | null;
  /** Its path, as are the others. */
  category: string;
  otherCategories: string[];
  finishes: FinishGroup<string>[];
  breaks: string;
  specifications: SpecificationRow[];
  pictures: Picture[];
  variantDetails: VariantDetails[];
  priceChanges: PriceChange[];
  priceWarning: string | null;
}

export function ProductDetails({
  product,
  category,
  collection,
  otherCategories,
  finishes,
  breaks,
  specifications,
  pictures,
  variantDetails,
  priceChanges,
  priceWarning,
}: ProductDetailsData): ReactNode {
  const { draft } = product;
  const money = formatterIn(draft.currency);
  const details: Detail[] = [
    [t("admin:products.fields.code"), draft.code],
    [t("admin:products.fields.name_en"), draft.nameEn],
    [t("admin:products.columns.category"), category || t("admin:products.noCategory")],
    [
      t("admin:products.fields.other_categories"),
      otherCategories.length > 0 ? otherCategories.map((path) => <p key={path}>{path}</p>) : null,
    ],
    [t("admin:products.fields.collection_id"), collection],
    [
      t("admin:products.columns.price"),
      (priceRange(draft) ?? money(draft.priceKurus)) +
        (draft.priceHidden ? ` · ${t("admin:products.priceIsHidden")}` : ""),
    ],
    [
      t("admin:products.discountPrice"),
      draft.discountPriceKurus === null || draft.variants.length > 0 ? null : money(draft.discountPriceKurus),
    ],
    [t("admin:products.fields.quantity_breaks"), breaks],
    [t("admin:products.cost"), draft.costKurus === null ? null : money(draft.costKurus)],
    [t("admin:products.fields.vat_percent"), draft.vatPercent],
    [t("admin:products.columns.stock"), <StockLabel key="stock" stock={draft.stock} />],
    [t("admin:products.fields.min_quantity"), draft.minQuantity],
    [t("admin:products.columns.status"), <StatusBadge key="status" active={draft.active} />],
    ...finishes.map((group): Detail => [
      group.name || t("admin:products.fields.finishes"),
      group.finishes.join(", "),
    ]),
    [t("admin:products.fields.tags"), draft.tags.join(", ")],
    ...specifications,
    [t("admin:products.fields.documents"), draft.documents.map(({ fileName }) => fileName).join(", ")],
    [t("admin:createdAt"), formatDateTime(product.createdAt)],
    [t("admin:updatedAt"), formatDateTime(product.updatedAt)],
  ];
  return (
    <div className="space-y-6">
      <h3 className="text-lg font-semibold">{draft.name}</h3>
      <PriceWarning text={priceWarning} />
      {pictures.length > 0 && (
        <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
          {pictures.map((picture, index) => (
            <PhotoTile
              key={picture.id}
              picture={picture}
              alt={t("site:gallery.photo", { number: index + 1 })}
              sizes="160px"
              className="rounded-lg"
            />
          ))}
        </div>
      )}
      <DetailList details={details} className="text-sm" />
      <CurrencyContext value={draft.currency}>
        <VariantList axes={draft.axes} variants={draft.variants} details={variantDetails} />
      </CurrencyContext>
      <PriceHistory changes={priceChanges} variants={draft.variants} />
      <Text title={t("admin:products.fields.description")} text={draft.description} />
      <Text title={t("admin:products.fields.features")} text={draft.features.join("\n")} />
      <div>
        <h3 className="font-semibold">{t("admin:seo.title")}</h3>
        <DetailList
          className="text-sm"
          details={[
            [t("admin:seo.metaTitle"), draft.metaTitle || t("admin:seo.automatic")],
            [t("admin:seo.metaDescription"), draft.metaDescription || t("admin:seo.automatic")],
          ]}
        />
      </div>
    </div>
  );
}

function Text({ title, text }: { title: string; text: string }): ReactNode {
  if (text === "") return null;
  return (
    <div>
      <h3 className="mb-1 font-semibold">{title}</h3>
      <p className="text-sm leading-6 whitespace-pre-line text-muted">{text}</p>
    </div>
  );
}
