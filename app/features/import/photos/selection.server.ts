import { columnsOf } from "@database/expressions";
import { href } from "~/lib/href";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { idsOfKey } from "~/platform/forms/selection.server";

export function selectedPhotos(args: RouteArgs, key: string): Promise<number[]> {
  const db = args.context.get(appContext).db.read;
  return idsOfKey(args, key, {
    path: href("/admin/photos"),
    ids: async () => (await columnsOf(db, db.selectFrom("trayPhotos").select("id"), ["id"])).id,
  });
}
