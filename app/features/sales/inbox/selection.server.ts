import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import type { Toast } from "~/lib/toast";
import { t } from "~/locales/translate";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { chosenKey, idsOfKey } from "~/platform/forms/selection.server";
import { attempt, failure, success } from "~/platform/replies.server";
import { markMessages } from "./commands.server";
import { MARKS, parseInboxFilter } from "./message";
import { matchMessages } from "./queries.server";

export function selectedMessages(args: RouteArgs, key: string): Promise<number[]> {
  const db = args.context.get(appContext).db.read;
  return idsOfKey(args, key, {
    path: href("/admin/messages"),
    ids: async () => (await matchMessages(db, parseInboxFilter(args.url.searchParams))).ids,
  });
}

/** Handles a button whose `name` is a mark: on a row, in the dialog or in the bulk bar. */
export async function applyMark(args: RouteArgs, fields: FormData): Promise<Toast> {
  const { app, actor } = panel(args);
  const mark = MARKS.find((name) => fields.has(name));
  const ids = mark ? await selectedMessages(args, chosenKey(fields, mark)) : [];
  if (!mark || ids.length === 0) return failure(t("admin:inbox.noneSelected"));
  return attempt(t("admin:inbox.failed"), async () => {
    const total = await markMessages(app, actor, ids, mark);
    if (total === 0) return success(t("admin:inbox.unchanged"));
    return success(
      total === 1
        ? t(`admin:inbox.marked.${mark}`)
        : t(`admin:inbox.markedMany.${mark}`, { total: formatNumber(total) }),
    );
  });
}
