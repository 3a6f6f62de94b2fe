import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProductIds, readAdminProductRows } from "~/features/catalogue/product-admin/queries.server";
import { suggestProducts } from "~/features/import/photos/matching.server";
import { withoutExtension } from "~/lib/document";
import { PAGE_SIZE } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { matchDocumentName } from "./matching.server";
import type { StoredDocument } from "./queries.server";

export interface Candidates {
  kind: "found" | "holders" | "suggested" | "all";
  /** The first of `total`. */
  products: { id: number; name: string; code: string; cover: Picture | null; hasIt: boolean }[];
  total: number;
  /** How many of the products that the search finds, or else of all, lack the document. */
  lacking: number;
}

/** Every product, without a search. */
export function findProductIds(app: App, search: string): Promise<number[]> {
  return listAdminProductIds(app, { ...parseAdminProductFilter(new URLSearchParams()), search });
}

/** Before anything is typed: the products that have the document, or else those that its name may mean. */
export async function listCandidates(
  app: App,
  document: StoredDocument,
  search: string,
): Promise<Candidates> {
  const found = await findProductIds(app, search);
  const holders = new Set(document.productIds);
  const [kind, ids] = search ? (["found", found] as const) : await unsought(app, document, found);
  const rows = await readAdminProductRows(app, ids.slice(0, PAGE_SIZE));
  return {
    kind,
    products: rows.map(({ id, name, code, cover }) => ({ id, name, code, cover, hasIt: holders.has(id) })),
    total: ids.length,
    lacking: found.filter((id) => !holders.has(id)).length,
  };
}

async function unsought(
  app: App,
  { fileName, productIds }: StoredDocument,
  all: number[],
): Promise<[Candidates["kind"], number[]]> {
  if (productIds.length > 0) return ["holders", productIds];
  const suggested = new Set([
    ...(await matchDocumentName(app.db.read, fileName)),
    ...(await suggestProducts(app.db.read, withoutExtension(fileName))).map(({ id }) => id),
  ]);
  return suggested.size > 0 ? ["suggested", [...suggested]] : ["all", all];
}
