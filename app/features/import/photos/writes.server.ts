import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { CodeHolder } from "~/features/catalogue/products/codes.server";
import { PRODUCT_PHOTOS, type StoredProduct } from "~/features/catalogue/products/product";
import { allProducts, type NamedProduct } from "~/features/catalogue/products/queries.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { writeProduct } from "~/features/catalogue/products/writes.server";
import { DAY } from "~/lib/dates";
import { sortKey } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { requireRecord } from "~/platform/refusal";
import { matchFileName, MAX_PHOTO_NUMBER } from "./matching.server";
import type { NamedPhoto, Waiting } from "./photo-tray";
import { variantNamedBy, writeVariantPhoto } from "./variant-photos.server";

/** For this long after it is attached, a photo can be displaced by one with a lower number. */
const SAME_DROP_MS = DAY;
const MAX_NAMED_PRODUCTS = 3;

export type Placement =
  | { outcome: "attached" | "repeated"; products: string; replaces?: boolean }
  | ({ outcome: "waiting" } & Waiting);

/** Attaches a photo to the product or variant that its name means, or else leaves it in the tray. */
export async function placePhoto(change: Change, photo: NamedPhoto): Promise<Placement> {
  const { tx } = change;
  const variant = await variantNamedBy(tx, photo.name);
  if (variant) return placeOnVariant(change, photo, variant);

  const { products, number, finishId } = await matchFileName(tx, photo.name);
  const holder = await holderOf(tx, photo);
  const [match] = products;
  if (!match || products.length > 1) {
    if (!holder)
      return keepInTray(tx, photo, { reason: match ? "ambiguous" : "unknown", products: listed(products) });
    await takeFromTray(tx, photo);
    return { outcome: "repeated", products: listed([holder]) };
  }

  // The file was uploaded again and now matches another product exactly, so move it.
  if (holder?.number && number === 0 && holder.id !== match.id) await detachPhoto(change, holder.id, photo);

  const product = requireRecord(await findStoredProduct(tx, match.id));
  const label = listed(products);
  const fileIds = product.draft.photos.map(({ fileId }) => fileId);
  if (fileIds.includes(photo.fileId)) {
    await takeFromTray(tx, photo);
    return { outcome: "repeated", products: label };
  }

  const higher = await tx
    .selectFrom("photoNames")
    .select(["fileId", "name", "attachedAt"])
    .where("productId", "=", product.id)
    .where("fileId", "in", anyOf(fileIds))
    .where("number", ">", number)
    .orderBy("number")
    .execute();
  const place = fileIds.findIndex((id) => higher.some(({ fileId }) => fileId === id));
  let order = fileIds.toSpliced(place < 0 ? fileIds.length : place, 0, photo.fileId);
  if (order.length > PRODUCT_PHOTOS.max) {
    const full = { reason: "full", products: label } as const;
    const last = higher.findLast(({ attachedAt }) => attachedAt > change.at - SAME_DROP_MS);
    if (!last) return keepInTray(tx, photo, full);
    await keepInTray(tx, last, full);
    order = order.filter((id) => id !== last.fileId);
  }
  await attachPhotos(change, product, order, [{ ...photo, number, finishId }]);
  return { outcome: "attached", products: label };
}

async function placeOnVariant(change: Change, photo: NamedPhoto, variant: CodeHolder): Promise<Placement> {
  const { code, formerId } = await writeVariantPhoto(change, variant, photo.fileId);
  await takeFromTray(change.tx, photo);
  const products = listed([{ code, name: variant.name }]);
  if (formerId === photo.fileId) return { outcome: "repeated", products };
  // A card needs a cover. With the last number, the product's own photos go before this one when they come.
  const product = requireRecord(await findStoredProduct(change.tx, variant.productId));
  if (product.draft.photos.length === 0)
    await attachPhotos(change, product, [photo.fileId], [{ ...photo, number: MAX_PHOTO_NUMBER }]);
  return { outcome: "attached", products, replaces: formerId !== null };
}

/** `order` is the product's complete new list of photos, including `added`. */
export async function attachPhotos(
  change: Change,
  product: StoredProduct,
  order: string[],
  added: (NamedPhoto & { number: number | null; finishId?: number })[],
): Promise<void> {
  const { tx, at } = change;
  const { id: productId, draft } = product;
  const photos = order.map(
    (fileId) =>
      draft.photos.find((photo) => photo.fileId === fileId) ?? {
        fileId,
        finishId: added.find((photo) => photo.fileId === fileId)?.finishId ?? null,
      },
  );
  await writeProduct(change, { ...draft, photos }, product);
  await tx
    .deleteFrom("photoNames")
    .where("productId", "=", productId)
    .where("fileId", "not in", anyOf(order))
    .execute();
  for (const { fileId, name, number } of added) {
    await tx.replaceInto("photoNames").values({ productId, fileId, name, number, attachedAt: at }).execute();
    await takeFromTray(tx, { fileId, name });
  }
}

async function detachPhoto(change: Change, productId: number, { fileId }: NamedPhoto): Promise<void> {
  const product = requireRecord(await findStoredProduct(change.tx, productId));
  const order = product.draft.photos.map((photo) => photo.fileId).filter((id) => id !== fileId);
  await attachPhotos(change, product, order, []);
}

/** The product that this very file was given to before, under the same name. */
function holderOf(
  tx: Writer,
  { fileId, name }: NamedPhoto,
): Promise<(NamedProduct & { number: number | null }) | undefined> {
  return allProducts(tx)
    .innerJoin("photoNames", "photoNames.productId", "products.id")
    .innerJoin("productPhotos", (join) =>
      join
        .onRef("productPhotos.productId", "=", "photoNames.productId")
        .onRef("productPhotos.fileId", "=", "photoNames.fileId"),
    )
    .select(["products.id", "products.code", "products.name", "photoNames.number"])
    .where("photoNames.fileId", "=", fileId)
    .where("photoNames.name", "=", name)
    .executeTakeFirst();
}

export async function keepInTray(
  tx: Writer,
  { fileId, name }: NamedPhoto,
  waiting: Waiting,
): Promise<Placement> {
  await tx
    .insertInto("trayPhotos")
    .values({ fileId, name, sortKey: sortKey(name.replace(/\.\w+$/, "")), ...waiting })
    .onConflict((conflict) => conflict.columns(["fileId", "name"]).doUpdateSet(waiting))
    .execute();
  return { outcome: "waiting", ...waiting };
}

async function takeFromTray(tx: Writer, { fileId, name }: NamedPhoto): Promise<void> {
  await tx.deleteFrom("trayPhotos").where("fileId", "=", fileId).where("name", "=", name).execute();
}

export function listed(products: { code: string; name: string }[]): string {
  const names = products.slice(0, MAX_NAMED_PRODUCTS).map(({ code, name }) => `${name} (${code})`);
  return names.join(", ") + (products.length > names.length ? ", …" : "");
}
