import type { Selectable, SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import {
  listAdminProducts,
  readAdminProductRows,
  type AdminProductRow,
} from "~/features/catalogue/product-admin/queries.server";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { suggestProducts } from "./matching.server";
import type { TrayPhoto } from "./photo-tray";

type Row = Selectable<Tables["trayPhotos"]>;

export interface Candidates {
  kind: "found" | "suggested" | "withoutPhoto";
  products: (AdminProductRow & { photoCount: number })[];
  total: number;
}

export function trayInOrder(db: Reader): SelectQueryBuilder<Tables, "trayPhotos", Row> {
  return db.selectFrom("trayPhotos").selectAll().orderBy("sortKey").orderBy("id");
}

export function countTrayPhotos(db: Reader): Promise<number> {
  return countOf(db.selectFrom("trayPhotos"));
}

export async function listTray(db: Reader, page: number): Promise<{ photos: TrayPhoto[]; paging: Paging }> {
  const paging = pagingFor(page, await countTrayPhotos(db));
  const rows = await trayInOrder(db).limit(PAGE_SIZE).offset(offsetOf(paging)).execute();
  return { photos: await withPictures(db, rows), paging };
}

export async function findTrayPhotos(db: Reader, ids: number[]): Promise<TrayPhoto[]> {
  return withPictures(db, await trayInOrder(db).where("id", "in", anyOf(ids)).execute());
}

/** Before anything is typed: the products that the file's name may mean, or else those without a photo. */
export async function listCandidates(app: App, fileName: string, search: string): Promise<Candidates> {
  const db = app.db.read;
  const suggested = search ? [] : (await suggestProducts(db, fileName)).map(({ id }) => id);
  if (suggested.length > 0) {
    const rows = await readAdminProductRows(app, suggested.slice(0, PAGE_SIZE));
    return { kind: "suggested", products: await withPhotoCounts(db, rows), total: suggested.length };
  }
  const filter = { ...parseAdminProductFilter(new URLSearchParams()), search, withoutPhoto: !search };
  const { products, paging } = await listAdminProducts(app, filter);
  return {
    kind: search ? "found" : "withoutPhoto",
    products: await withPhotoCounts(db, products),
    total: paging.total,
  };
}

async function withPhotoCounts(db: Reader, products: AdminProductRow[]): Promise<Candidates["products"]> {
  const photos = await db
    .selectFrom("productPhotos")
    .select("productId")
    .where("productId", "in", anyOf(products.map(({ id }) => id)))
    .execute();
  return products.map((product) => ({
    ...product,
    photoCount: photos.filter(({ productId }) => productId === product.id).length,
  }));
}

async function withPictures(db: Reader, rows: Row[]): Promise<TrayPhoto[]> {
  const pictures = await findPictures(
    db,
    rows.map(({ fileId }) => fileId),
  );
  return rows.map(({ id, fileId, name, reason, products }) => ({
    id,
    name,
    reason,
    products,
    picture: pictures.get(fileId) ?? null,
  }));
}
