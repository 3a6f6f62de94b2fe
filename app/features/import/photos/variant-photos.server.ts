import type { Reader } from "@database/connection";
import { findCodeHolders, type CodeHolder } from "~/features/catalogue/products/codes.server";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { writeProduct } from "~/features/catalogue/products/writes.server";
import type { Change } from "~/platform/changes.server";
import { requireRecord } from "~/platform/refusal";
import { stemOf } from "./matching.server";

/** The variant whose code is the whole file name. A file name cannot hold a slash, so `_` or `-` may stand for one. */
export async function variantNamedBy(db: Reader, fileName: string): Promise<CodeHolder | null> {
  const stem = stemOf(fileName);
  const [exact] = await findCodeHolders(db, [stem]);
  if (exact) return exact.variantId === null ? null : exact;
  const spellings = [
    stem.replaceAll("_", "/"),
    stem.replaceAll("-", "/"),
    ...[...stem.matchAll(/[_-]/g)].map(({ index }) => `${stem.slice(0, index)}/${stem.slice(index + 1)}`),
  ];
  const [only, ...others] = await findCodeHolders(db, spellings);
  return only?.variantId && others.length === 0 ? only : null;
}

/** Gives the variant's code, and the photo that it had. */
export async function writeVariantPhoto(
  change: Change,
  { productId, variantId }: CodeHolder,
  fileId: string,
): Promise<{ code: string; formerId: string | null }> {
  const product = requireRecord(await findStoredProduct(change.tx, productId));
  const { draft } = product;
  const { code, photoId } = requireRecord(draft.variants.find(({ id }) => id === variantId));
  if (photoId !== fileId) {
    const variants = draft.variants.map((each) =>
      each.id === variantId ? { ...each, photoId: fileId } : each,
    );
    await writeProduct(change, { ...draft, variants }, product);
  }
  return { code, formerId: photoId };
}
