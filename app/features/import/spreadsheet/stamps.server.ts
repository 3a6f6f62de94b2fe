import { hash } from "node:crypto";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { cleanText, foldCase } from "~/lib/turkish-text";
import { COLUMNS, isBlank, type Column, type SheetProduct } from "./columns";
import { formatDocuments } from "./documents.server";

/** The hidden sheet of an exported workbook. */
export const STAMP_SHEET = "Vitrin-Kontrol";

const MARK_LENGTH = 6;
const CODE_MARK_LENGTH = 12;

export interface Stamp {
  productId: number;
  variantId: number | undefined;
  /** False where a restore has given the id to another product. */
  isOf(product: StoredProduct): boolean;
  had(column: Column | "finish", value: unknown): boolean;
}

export interface Stamps {
  byCode(code: string): Stamp | undefined;
  of(product: StoredProduct, variantId?: number): Stamp | undefined;
}

/**
 * A hash of each exported cell of a product or variant, which lets an import tell edited cells from outdated ones. The hashes
 * are keyed with the site's secret, so another site cannot use them, and they do not reveal a column that the owner
 * deletes before sharing the workbook.
 */
export function stamper(
  secret: Buffer,
): (product: StoredProduct, row: SheetProduct, variantId?: number) => string {
  const mark = marker(secret);
  return ({ id, createdAt }, row, variantId) => {
    const owner = ownerOf(id, variantId);
    const marks = [
      mark([owner, "createdAt", createdAt]),
      ...COLUMNS.flatMap((column) =>
        isBlank(row[column]) || column === "specifications"
          ? []
          : mark([owner, column, asInCell(column, row[column])]),
      ),
      ...row.specifications.map((each) => mark([owner, "specifications", each])),
      ...row.finishes.map((finish) => mark([owner, "finish", finish])),
    ];
    return [mark([foldCase(row.code)], CODE_MARK_LENGTH), owner, ...marks].join(" ");
  };
}

export function readStamps(secret: Buffer, cells: string[]): Stamps {
  const mark = marker(secret);
  const byCodeMark = new Map<string, Stamp>();
  const byOwner = new Map<number | string, Stamp>();
  for (const cell of cells) {
    const [codeMark = "", ids = ""] = cell.split(" ", 2);
    const [productId = 0, variantId] = ids.split("/").map(Number);
    const owner = ownerOf(productId, variantId);
    const has = (name: string, value: unknown): boolean =>
      cell.includes(` ${mark([owner, name, asInCell(name, value)])}`);
    const stamp: Stamp = {
      productId,
      variantId,
      isOf: ({ createdAt }) => has("createdAt", createdAt),
      had: has,
    };
    byCodeMark.set(codeMark, stamp);
    byOwner.set(owner, stamp);
  }
  return {
    byCode: (code) =>
      cells.length > 0 ? byCodeMark.get(mark([foldCase(code)], CODE_MARK_LENGTH)) : undefined,
    of(product, variantId) {
      const stamp = byOwner.get(ownerOf(product.id, variantId));
      return stamp?.isOf(product) ? stamp : undefined;
    },
  };
}

function asInCell(column: string, value: unknown): unknown {
  return column === "documents" ? formatDocuments(value as SheetProduct["documents"]) : value;
}

function ownerOf(productId: number, variantId: number | undefined): number | string {
  return variantId === undefined ? productId : `${productId}/${variantId}`;
}

function marker(secret: Buffer): (parts: unknown[], length?: number) => string {
  const key = hash("sha256", Buffer.concat([secret, Buffer.from(STAMP_SHEET)]));
  // Cleaned as a cell is when it is read.
  return (parts, length = MARK_LENGTH) =>
    hash("sha256", key + cleanText(JSON.stringify(parts)), "base64").slice(0, length);
}
