import { categoryCrumbs } from "~/features/catalogue/category-tree/crumbs.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { findFamily, type Family } from "~/features/catalogue/collection-page/queries.server";
import { listDocumentLinks, type DocumentLink } from "~/features/catalogue/documents/queries.server";
import { comingIn, finishGroups, type Finish, type FinishGroup } from "~/features/catalogue/finishes/finish";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";
import type { Rating } from "~/features/catalogue/listing/ratings.server";
import { keysWith } from "~/features/catalogue/products/fields";
import { grossOf, readGrossPrices } from "~/features/catalogue/products/gross-prices.server";
import { availabilityOf, type Availability, type ProductFacts } from "~/features/catalogue/products/product";
import { readShownProducts } from "~/features/catalogue/products/stored.server";
import { asVariant } from "~/features/catalogue/products/variant";
import type { StoredVariant } from "~/features/catalogue/products/variants.server";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { similarIds } from "~/features/catalogue/search/ranking.server";
import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { specificationRows, type SpecificationRow } from "~/features/catalogue/specifications/rows.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { cheapestOf } from "~/features/pricing/prices/past.server";
import { publicPrice } from "~/features/pricing/prices/price";
import { listPublicReviews, ratingWithoutSamples } from "~/features/sales/reviews/queries.server";
import type { Review } from "~/features/sales/reviews/review";
import { catalogueSetting } from "~/features/settings/settings.server";
import type { Picture } from "~/lib/picture";
import { foldCase } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { getTranslations } from "~/platform/translations.server";
import type { Crumb } from "~/ui/breadcrumb";
import { breakRowsOf, type BreakRow } from "./break-rows.server";
import { namedFinishes } from "./named-finishes";
import { axesOf, type Axis } from "./variant-choice.server";

const SIMILAR_COUNT = 3;
const REVIEW_COUNT = 6;

const PUBLIC_FACTS = keysWith("public");

type PublicFacts = Pick<ProductFacts, (typeof PUBLIC_FACTS)[number]>;

interface PublicPhoto {
  picture: Picture;
  finishId: number | null;
}

/** A variant as search engines are told of it. */
export interface VariantOffer {
  code: string;
  options: string[];
  grossKurus: number | null;
  availability: Availability;
  picture: Picture | null;
}

interface Variants {
  /** The product's own. */
  code: string;
  /** The chosen variant's code. */
  chosen: string | null;
  /** The place of its own photo among the product's. */
  photoIndex: number | null;
  axes: Axis[];
  offers: VariantOffer[];
}

/** The code, prices, stock and measures are those of the chosen variant. */
export interface PublicProduct extends ProductCardData, PublicFacts {
  /** All of them, whichever variant they come in. */
  finishes: Finish[];
  /** Those of the chosen variant. */
  finishGroups: FinishGroup<Finish>[];
  variants: Variants | null;
  /** The address names a variant that is unknown or withdrawn. No other is chosen in its place. */
  isVariantGone: boolean;
  breaks: BreakRow[];
  specifications: SpecificationRow[];
  photos: PublicPhoto[];
  documents: DocumentLink[];
  vatPercent: number;
  /** The price with KDV, unless it is hidden. */
  grossKurus: number | null;
  notes: string[];
  /** Down to its main category. Empty if visitors cannot see that. */
  trail: Crumb[];
  /** The same, as search engines take it. */
  categoryPath: string;
  family: Family | null;
  similar: ProductCardData[];
  /** The newest. */
  reviews: Review[];
  ratingWithoutSamples: Rating | null;
}

/**
 * By its id, its slug or a slug that it once had. Unless `query` names a variant, it takes the cheapest that comes in
 * the finishes named there.
 */
export async function findPublicProduct(
  app: App,
  address: string,
  query = new URLSearchParams(),
): Promise<PublicProduct | null> {
  const db = app.db.read;
  const id = await resolveAddress(db, "products", address);
  const [stored] = id ? await readShownProducts(app, [id]) : [];
  if (!id || !stored) return null;

  const { draft } = stored;
  const priced = { ...draft, id };
  const now = app.now();
  const market = await getMarket(app);
  const finishes = (await getFinishes(app)).filter((finish) => draft.finishIds.includes(finish.id));
  const active = draft.variants.filter((each): each is StoredVariant => each.active);
  const asked = foldCase(query.get("variant")?.trim() ?? "");
  const isAsked = asked !== "" && asked !== foldCase(draft.code);
  const fitting = comingIn(active, finishes, namedFinishes(query, finishes));
  const variant = isAsked
    ? active.find(({ code }) => foldCase(code) === asked)
    : cheapestOf(priced, fitting.length > 0 ? fitting : active, market, now).variant;
  const [card] = await readPublicCards(app, [id], {
    withSummary: true,
    variants: variant && new Map([[id, [variant]]]),
  });
  if (!card) return null;

  const catalogue = await catalogueSetting.get(app);
  const vatPercent = draft.vatPercent ?? catalogue.vatPercent;
  const stated = card.price && draft.currency === market.currency ? await readGrossPrices(db, id) : [];
  const grossFor = (price: { netKurus: number } | null): number | null =>
    price && grossOf(price.netKurus, vatPercent, stated);
  const pictures = await findPictures(db, [
    ...draft.photos.map(({ fileId }) => fileId),
    ...active.map(({ photoId }) => photoId),
  ]);
  const ownPhoto = variant?.photoId && !draft.photos.some(({ fileId }) => fileId === variant.photoId);
  const photos = [
    ...(ownPhoto ? [{ fileId: variant.photoId, finishId: null }] : []),
    ...draft.photos,
  ].flatMap(({ fileId, finishId }) => {
    const picture = pictures.get(fileId);
    return picture ? [{ picture, finishId }] : [];
  });
  const photoIndex = photos.findIndex(({ picture }) => picture.id === variant?.photoId);
  const sold = asVariant(draft, variant);
  const facts = Object.fromEntries(PUBLIC_FACTS.map((fact) => [fact, sold[fact]])) as PublicFacts;
  const path = card.category ? (await getCategoryTree(app)).pathOf(draft.categoryId) : [];
  const { family, familyIds } = await findFamily(app, priced);
  return {
    ...card,
    ...facts,
    specifications: specificationRows(
      { ...facts, specifications: draft.specifications },
      await getSpecifications(app),
    ),
    photos,
    documents: draft.documents.length > 0 ? await listDocumentLinks(db, id, await getTranslations(app)) : [],
    finishes,
    finishGroups: finishGroups(finishes, variant?.finishIds),
    variants:
      active.length === 0
        ? null
        : {
            code: draft.code,
            chosen: variant?.code ?? null,
            photoIndex: photoIndex < 0 ? null : photoIndex,
            axes: axesOf(draft.axes, active, variant),
            offers: active.map((each) => ({
              code: each.code,
              options: each.options,
              grossKurus: grossFor(publicPrice(priced, market, now, { variant: each })),
              availability: availabilityOf({
                stock: each.stock,
                leadTimeDays: each.leadTimeDays ?? draft.leadTimeDays,
              }),
              picture: pictures.get(each.photoId ?? draft.photos[0]?.fileId ?? null) ?? null,
            })),
          },
    isVariantGone: isAsked && !variant,
    breaks: variant || active.length === 0 ? breakRowsOf(priced, variant, market, now) : [],
    vatPercent,
    grossKurus: grossFor(card.price),
    notes: catalogue.productNotes,
    trail: categoryCrumbs(path),
    categoryPath: pathText(path),
    family,
    similar: await readPublicCards(
      app,
      similarIds(await getProductIndex(app), priced, SIMILAR_COUNT, familyIds),
    ),
    reviews: card.rating ? (await listPublicReviews(db, card.id, 1, REVIEW_COUNT)).reviews : [],
    ratingWithoutSamples: card.rating && (await ratingWithoutSamples(db, card.id)),
  };
}
