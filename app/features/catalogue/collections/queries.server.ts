import type { Reader } from "@database/connection";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Collection } from "./collection";

export const getCollections = cachedUntilChange((app) => listCollections(app.db.read));

export function listCollections(db: Reader): Promise<Collection[]> {
  return db
    .selectFrom("collections")
    .select(["id", "name", "slug", "description", "imageId", "version"])
    .orderBy("sortKey")
    .execute();
}
