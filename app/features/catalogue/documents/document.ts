import type { ProductDocument } from "~/features/catalogue/products/product";
import { foldText } from "~/lib/turkish-text";

export const MAX_DOCUMENTS = 20;
export const MAX_DOCUMENT_TITLE = 120;

/** One file under one name is one document, however many products have it. */
export type NamedFile = Pick<ProductDocument, "fileId" | "fileName">;

export function hasSameName(a: NamedFile, b: NamedFile): boolean {
  return foldText(a.fileName) === foldText(b.fileName);
}

export function isSameDocument(a: NamedFile, b: NamedFile): boolean {
  return a.fileId === b.fileId && hasSameName(a, b);
}
