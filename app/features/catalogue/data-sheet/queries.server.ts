import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { finishGroups } from "~/features/catalogue/finishes/finish";
import { finishesOnSale, getNarrowings } from "~/features/catalogue/finishes/on-sale.server";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { productPath } from "~/features/catalogue/listing/product-path";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { readShownProducts } from "~/features/catalogue/products/stored.server";
import { asVariant } from "~/features/catalogue/products/variant";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { specificationRows, type SpecificationRow } from "~/features/catalogue/specifications/rows.server";
import type { Specification } from "~/features/catalogue/specifications/specification";
import type { Letterhead } from "~/features/content/pdf/letterhead.server";
import { findLogo } from "~/features/settings/queries.server";
import { brandSetting, contactSetting } from "~/features/settings/settings.server";
import { shownPhone } from "~/lib/phone.server";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";

/** A column of the variants' table. */
export interface VariantColumn {
  label: string;
  cells: string[];
}

/** It has no price, because a sheet is filed with a project and outlives the price list. */
export interface DataSheet extends Letterhead {
  slug: string;
  name: string;
  family: string;
  picture: Picture | null;
  description: string;
  features: string[];
  finishes: SpecificationRow[];
  /** What all its variants share. */
  specifications: SpecificationRow[];
  /** Their codes, their values, and what else differs between them. */
  variants: VariantColumn[];
  address: string;
  contact: string;
}

export async function findDataSheet(app: App, address: string, origin: string): Promise<DataSheet | null> {
  const db = app.db.read;
  const id = await resolveAddress(db, "products", address);
  const [stored] = id ? await readShownProducts(app, [id]) : [];
  if (!stored || !stored.draft.active) return null;

  const { draft, slug } = stored;
  const active = draft.variants.filter((variant) => variant.active);
  const tree = await getCategoryTree(app);
  const categories = tree.pathOf(draft.categoryId).filter((category) => tree.isPublic(category.id));
  const collection = (await getCollections(app)).find((each) => each.id === draft.collectionId);
  const photoId = draft.photos[0]?.fileId ?? active.find((variant) => variant.photoId)?.photoId ?? null;
  const offered = (await getFinishes(app)).filter((finish) => draft.finishIds.includes(finish.id));
  const onSale = finishesOnSale(offered, (await getNarrowings(app)).get(stored.id));
  const { phone, email } = await contactSetting.get(app);
  return {
    brand: (await brandSetting.get(app)).name,
    logo: await findLogo(app),
    title: t("paper:dataSheet.title"),
    number: draft.code,
    slug,
    name: draft.name,
    family: [
      categories.map(({ name }) => name).join(" / "),
      collection && t("paper:dataSheet.collection", { name: collection.name }),
    ]
      .filter(Boolean)
      .join(" · "),
    picture: (await findPictures(db, [photoId])).get(photoId) ?? null,
    description: draft.description.replace(/\n+/g, "\n"),
    features: draft.features,
    finishes: finishGroups(onSale).map(({ name, finishes }) => [
      name || t("site:product.finish"),
      finishes.map((finish) => finish.name).join(", "),
    ]),
    ...factsOf({ ...draft, variants: active }, await getSpecifications(app)),
    address: origin + productPath(slug),
    contact: [shownPhone(phone), email].filter(Boolean).join(" · "),
  };
}

function factsOf(
  draft: ProductDraft,
  defined: Specification[],
): Pick<DataSheet, "specifications" | "variants"> {
  const { variants, axes } = draft;
  if (variants.length === 0) return { specifications: specificationRows(draft, defined), variants: [] };
  const rows = variants.map((variant) => new Map(specificationRows(asVariant(draft, variant), defined)));
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))].map((label) => ({
    label,
    cells: rows.map((row) => row.get(label) ?? ""),
  }));
  const isShared = ({ cells }: VariantColumn): boolean => new Set(cells).size === 1;
  return {
    specifications: columns.filter(isShared).map(({ label, cells }) => [label, cells[0] ?? ""]),
    variants: [
      { label: t("paper:dataSheet.code"), cells: variants.map(({ code }) => code) },
      ...axes.map((label, nth) => ({ label, cells: variants.map(({ options }) => options[nth] ?? "") })),
      ...columns.filter((column) => !isShared(column)),
    ],
  };
}
