import type { Writer } from "@database/connection";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { allProducts, listNames } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts, type ProductWrite } from "~/features/catalogue/products/writes.server";
import type { Change } from "~/platform/changes.server";
import { wholeNameFinder } from "./matching.server";
import type { NamedPhoto } from "./photo-tray";
import { keepInTray, listed } from "./writes.server";

type Guess = NamedPhoto & { productId: number };

/**
 * `SND-101-2.jpg` is attached to SND-101 while there is no SND-101-2. This changes `writes` so that a product takes
 * the photos whose file name matches it exactly, and adds a write for each product that loses one. They are in one
 * batch, so they are undone together.
 */
export async function withClaimedPhotos({ tx }: Change, writes: ProductWrite[]): Promise<ProductWrite[]> {
  const guesses = await guessedPhotos(tx);
  if (guesses.length === 0) return writes;
  const result = writes.map((write) => ({ ...write }));
  const byId = new Map(result.map((write) => [write.existing?.id, write]));
  const claimantOf = wholeNameFinder(result, ({ draft }) => draft);

  for (const guess of guesses) {
    const claimant = claimantOf(guess.name);
    const isOther = ({ fileId }: { fileId: string }): boolean => fileId !== guess.fileId;
    // If both products already have the photo, the owner put it there, so leave it.
    if (!claimant || claimant.existing?.draft.photos.every(isOther) === false) continue;

    const holder = byId.get(guess.productId) ?? (await unchanged(tx, [guess.productId]))[0];
    if (!holder) continue;
    if (!byId.has(guess.productId)) result.push(holder);
    byId.set(guess.productId, holder);
    holder.draft = { ...holder.draft, photos: holder.draft.photos.filter(isOther) };

    const { draft } = claimant;
    if (!draft.photos.every(isOther)) continue;
    if (draft.photos.length < PRODUCT_PHOTOS.max)
      claimant.draft = { ...draft, photos: [...draft.photos, { fileId: guess.fileId, finishId: null }] };
    else await keepInTray(tx, guess, { reason: "full", products: listed([draft]) });
  }
  return result;
}

/** Like `withClaimedPhotos`, for stored products. Returns how many photos were moved. */
export async function moveClaimedPhotos(change: Change): Promise<number> {
  const { tx } = change;
  const guesses = await guessedPhotos(tx);
  if (guesses.length === 0) return 0;
  const products = await listNames(allProducts(tx));
  const claimantOf = wholeNameFinder(products, (product) => product);
  const ids = new Set(guesses.flatMap(({ name }) => claimantOf(name)?.id ?? []));
  const writes = await withClaimedPhotos(change, await unchanged(tx, [...ids]));
  await writeProducts(
    change,
    writes.filter(({ draft, existing }) => draft !== existing?.draft),
  );
  return guesses.length - (await guessedPhotos(tx)).length;
}

/** Photos that were matched by a prefix of their file name. Those assigned by hand have no number and are excluded. */
function guessedPhotos(tx: Writer): Promise<Guess[]> {
  return tx
    .selectFrom("photoNames")
    .innerJoin("productPhotos", (join) =>
      join
        .onRef("productPhotos.productId", "=", "photoNames.productId")
        .onRef("productPhotos.fileId", "=", "photoNames.fileId"),
    )
    .select(["photoNames.productId", "photoNames.fileId", "photoNames.name"])
    .where("number", ">", 0)
    .execute();
}

async function unchanged(tx: Writer, ids: number[]): Promise<ProductWrite[]> {
  return (await readStoredProducts(tx, ids)).map((existing) => ({ draft: existing.draft, existing }));
}
