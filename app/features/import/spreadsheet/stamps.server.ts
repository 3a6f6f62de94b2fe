import { hash } from "node:crypto";
import type { StoredProduct } from "~/features/catalogue/products/product";
import { cleanText, foldCase } from "~/lib/turkish-text";
import { COLUMNS, type Column, type SheetProduct } from "./columns";

/** The hidden sheet of an exported workbook. */
export const STAMP_SHEET = "Vitrin-Kontrol";

const MARK_LENGTH = 6;
const CODE_MARK_LENGTH = 12;

export interface Stamp {
  productId: number;
  /** False where a restore has given the id to another product. */
  isOf(product: StoredProduct): boolean;
  had(column: Column | "finish", value: unknown): boolean;
}

export interface Stamps {
  byCode(code: string): Stamp | undefined;
  byProduct(product: StoredProduct): Stamp | undefined;
}

/**
 * A hash of each of a product's exported cells, which lets an import tell edited cells from outdated ones. The hashes
 * are keyed with the site's secret, so another site cannot use them, and they do not reveal a column that the owner
 * deletes before sharing the workbook.
 */
export function stampOf(secret: Buffer, { id, createdAt }: StoredProduct, product: SheetProduct): string {
  const mark = marker(secret);
  const isBlank = (value: unknown): boolean =>
    value === null || value === "" || (Array.isArray(value) && value.length === 0);
  const marks = [
    mark([id, "createdAt", createdAt]),
    ...COLUMNS.flatMap((column) => (isBlank(product[column]) ? [] : mark([id, column, product[column]]))),
    ...product.finishes.map((finish) => mark([id, "finish", finish])),
  ];
  return [mark([foldCase(product.code)], CODE_MARK_LENGTH), id, ...marks].join(" ");
}

export function readStamps(secret: Buffer, cells: string[]): Stamps {
  const mark = marker(secret);
  const byCodeMark = new Map<string, Stamp>();
  const byId = new Map<number, Stamp>();
  for (const cell of cells) {
    const [codeMark = "", id] = cell.split(" ", 2);
    const productId = Number(id);
    const has = (name: string, value: unknown): boolean =>
      cell.includes(` ${mark([productId, name, value])}`);
    const stamp: Stamp = { productId, isOf: ({ createdAt }) => has("createdAt", createdAt), had: has };
    byCodeMark.set(codeMark, stamp);
    byId.set(productId, stamp);
  }
  return {
    byCode: (code) =>
      cells.length > 0 ? byCodeMark.get(mark([foldCase(code)], CODE_MARK_LENGTH)) : undefined,
    byProduct(product) {
      const stamp = byId.get(product.id);
      return stamp?.isOf(product) ? stamp : undefined;
    },
  };
}

function marker(secret: Buffer): (parts: unknown[], length?: number) => string {
  const key = hash("sha256", Buffer.concat([secret, Buffer.from(STAMP_SHEET)]));
  // Cleaned as a cell is when it is read.
  return (parts, length = MARK_LENGTH) =>
    hash("sha256", key + cleanText(JSON.stringify(parts)), "base64").slice(0, length);
}
