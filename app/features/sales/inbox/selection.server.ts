import { href } from "~/lib/href";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { idsOfKey } from "~/platform/forms/selection.server";
import { parseInboxFilter } from "./message";
import { matchMessages } from "./queries.server";

export function selectedMessages(args: RouteArgs, key: string): Promise<number[]> {
  const db = args.context.get(appContext).db.read;
  return idsOfKey(args, key, {
    path: href("/admin/messages"),
    ids: async () => (await matchMessages(db, parseInboxFilter(args.url.searchParams))).ids,
  });
}
