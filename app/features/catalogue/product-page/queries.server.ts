import { keysWith } from "~/features/catalogue/products/fields";
import { grossOf, readGrossPrices } from "~/features/catalogue/products/gross-prices.server";
import { specificationsOf, type Specification } from "~/features/catalogue/products/specifications.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import type { ProductFacts } from "~/features/catalogue/products/product";
import type { Rating } from "~/features/catalogue/listing/ratings.server";
import { listPublicReviews, ratingWithoutSamples } from "~/features/sales/reviews/queries.server";
import type { Review } from "~/features/sales/reviews/review";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { similarIds } from "~/features/catalogue/search/ranking.server";
import { catalogueSetting } from "~/features/settings/settings.server";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";

const SIMILAR_COUNT = 3;
const REVIEW_COUNT = 6;

const PUBLIC_FACTS = keysWith("public");

type PublicFacts = Pick<ProductFacts, (typeof PUBLIC_FACTS)[number]>;

interface PublicPhoto {
  picture: Picture;
  finishId: number | null;
}

export interface PublicProduct extends ProductCardData, PublicFacts {
  specifications: Specification[];
  photos: PublicPhoto[];
  vatPercent: number;
  /** The price with KDV, unless it is hidden. */
  grossKurus: number | null;
  notes: string[];
  similar: ProductCardData[];
  /** The newest. */
  reviews: Review[];
  ratingWithoutSamples: Rating | null;
}

/** By its id, its slug or a slug that it once had. */
export async function findPublicProduct(app: App, address: string): Promise<PublicProduct | null> {
  const db = app.db.read;
  const id = await resolveAddress(db, "products", address);
  const [card] = await readPublicCards(app, id ? [id] : [], { withSummary: true });
  const stored = card && (await findStoredProduct(db, card.id));
  if (!card || !stored) return null;

  const { draft } = stored;
  const catalogue = await catalogueSetting.get(app);
  const vatPercent = draft.vatPercent ?? catalogue.vatPercent;
  const pictures = await findPictures(
    db,
    draft.photos.map((photo) => photo.fileId),
  );
  const facts = Object.fromEntries(PUBLIC_FACTS.map((fact) => [fact, draft[fact]])) as PublicFacts;
  return {
    ...card,
    ...facts,
    specifications: specificationsOf(facts),
    photos: draft.photos.flatMap(({ fileId, finishId }) => {
      const picture = pictures.get(fileId);
      return picture ? [{ picture, finishId }] : [];
    }),
    vatPercent,
    grossKurus: card.price && grossOf(card.price.netKurus, vatPercent, await readGrossPrices(db, card.id)),
    notes: catalogue.productNotes,
    similar: await readPublicCards(
      app,
      similarIds(await getProductIndex(app), { ...draft, id: card.id }, SIMILAR_COUNT),
    ),
    reviews: card.rating ? (await listPublicReviews(db, card.id, 1, REVIEW_COUNT)).reviews : [],
    ratingWithoutSamples: card.rating && (await ratingWithoutSamples(db, card.id)),
  };
}
