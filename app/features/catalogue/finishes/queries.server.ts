import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { groupsOf } from "~/lib/collections";
import { searchText } from "~/lib/list-query";
import { offsetOf, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { pictureUrl } from "~/lib/picture";
import { foldedWords, foldText } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { getTranslations } from "~/platform/translations.server";
import { finishGroups, finishLabel, SWATCH_PIXELS, type Finish } from "./finish";
import { isPlainLibrary } from "./library";

export interface AdminFinish extends Finish {
  imageId: string | null;
  version: number;
  productCount: number;
}

export interface LibraryPage {
  finishes: AdminFinish[];
  paging: Paging;
  /** Of the whole library, whatever the search. */
  groups: { name: string; ids: number[] }[];
  isPlain: boolean;
}

const LIBRARY_PAGE_SIZE = 48;

/** Finishes are always listed in the order in which they were added. */
export async function listFinishes(db: Reader): Promise<Finish[]> {
  const rows = await db
    .selectFrom("finishes")
    .select(["id", "name", "groupName as group", "slug", "swatch", "imageId"])
    .orderBy("id")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map(({ imageId }) => imageId),
  );
  return rows.map(({ imageId, ...finish }) => {
    const picture = pictures.get(imageId);
    return { ...finish, photo: picture ? pictureUrl(picture, SWATCH_PIXELS) : null };
  });
}

/** In the request's language. */
export const getFinishes = cachedUntilChange(async (app) => {
  const { name } = await getTranslations(app);
  const finishes = await listFinishes(app.db.read);
  // Two groups with one translation would become one choice, so those keep their Turkish names.
  const groups = [...new Set(finishes.map(({ group }) => group))];
  const clashing = groupsOf(groups, name).flatMap((same) => same.slice(1));
  return finishes.map((finish) => ({
    ...finish,
    name: name(finish.name),
    group: clashing.includes(finish.group) ? finish.group : name(finish.group),
  }));
});

export async function listAdminFinishes(db: Reader): Promise<AdminFinish[]> {
  const rows = await db
    .selectFrom("finishes")
    .leftJoin("productFinishes", "finishId", "finishes.id")
    .select(({ fn }) => ["id", "imageId", "version", fn.count<number>("productId").as("productCount")])
    .groupBy("id")
    .execute();
  const rowOf = new Map(rows.map((row) => [row.id, row]));
  return (await listFinishes(db)).flatMap((finish) => {
    const row = rowOf.get(finish.id);
    return row ? { ...finish, ...row } : [];
  });
}

export async function findAdminFinish(db: Reader, id: number): Promise<AdminFinish | null> {
  return (await listAdminFinishes(db)).find((finish) => finish.id === id) ?? null;
}

export async function findAdminFinishes(db: Reader, ids: number[]): Promise<AdminFinish[]> {
  return (await listAdminFinishes(db)).filter(({ id }) => ids.includes(id));
}

/** Group by group, narrowed by the query's `search` and `group`. */
export async function readLibraryPage(db: Reader, query: URLSearchParams): Promise<LibraryPage> {
  const library = await listAdminFinishes(db);
  const groups = finishGroups(library);
  const group = query.get("group");
  const words = foldedWords(searchText(query));
  const matches = groups
    .flatMap(({ name, finishes }) => (!group || name === group ? finishes : []))
    .filter((finish) => words.every((word) => foldText(finishLabel(finish)).includes(word)));
  const paging = pagingFor(requestedPage(query), matches.length, LIBRARY_PAGE_SIZE);
  const offset = offsetOf(paging, LIBRARY_PAGE_SIZE);
  return {
    finishes: matches.slice(offset, offset + LIBRARY_PAGE_SIZE),
    paging,
    groups: groups.map(({ name, finishes }) => ({ name, ids: finishes.map(({ id }) => id) })),
    isPlain: isPlainLibrary(library),
  };
}

export async function productIdsWithFinishes(db: Reader, finishIds: number[]): Promise<number[]> {
  const rows = await db
    .selectFrom("productFinishes")
    .select("productId")
    .distinct()
    .where("finishId", "in", anyOf(finishIds))
    .execute();
  return rows.map((row) => row.productId);
}

// By library, so that a card does not go through hundreds of finishes for its three.
const placesIn = new WeakMap<Finish[], Map<number, number>>();

/** One object for each finish, which the router then sends once however many cards show it. */
export async function finishesOfProducts(
  db: Reader,
  productIds: number[],
  library?: Finish[],
): Promise<(productId: number) => Finish[]> {
  const rows = await db
    .selectFrom("productFinishes")
    .select(["productId", sql<string>`json_group_array(finishId)`.as("finishIds")])
    .where("productId", "in", anyOf(productIds))
    .groupBy("productId")
    .execute();
  const finishes = library ?? (await listFinishes(db));
  const idsOf = new Map(rows.map((row) => [row.productId, JSON.parse(row.finishIds) as number[]]));
  const places = placesIn.get(finishes) ?? new Map(finishes.map(({ id }, place) => [id, place]));
  placesIn.set(finishes, places);
  return (productId) =>
    (idsOf.get(productId) ?? [])
      .map((id) => places.get(id) ?? -1)
      .sort((a, b) => a - b)
      .flatMap((place) => finishes[place] ?? []);
}
