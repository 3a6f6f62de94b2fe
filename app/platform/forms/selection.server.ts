import type { Reader } from "@database/connection";
import type { Href } from "~/lib/href";
import { parseIds } from "~/lib/ids";
import { parseWholeList, type WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import type { RouteArgs } from "~/platform/context.server";
import { redirectToList, failure } from "~/platform/replies.server";
import { textField, textFields } from "./body.server";

/** The rows that the button of this name is about: the ticked ones, or those in its own value. */
export function chosenIds(fields: FormData, button: string): number[] {
  const name = textField(fields, button) === "selected" ? "selected" : button;
  return parseIds(textFields(fields, name));
}

/** As `chosenIds`, for a list that can be selected whole: ids with commas, a `wholeListKey`, or blank. */
export function chosenKey(fields: FormData, button: string): string {
  const whole = textField(fields, button) === "selected" ? textField(fields, "whole_list") : "";
  return parseWholeList(whole) ? whole : chosenIds(fields, button).join();
}

export async function wholeListOf(
  db: Reader,
  table: "products" | "messages" | "trayPhotos",
  total: number,
): Promise<WholeList> {
  const last = await db.selectFrom(table).select("id").orderBy("id", "desc").limit(1).executeTakeFirst();
  return { total, lastId: last?.id ?? 0 };
}

/** The ids that a `chosenKey` stands for. A whole list that no longer has the size that was shown leads back to it. */
export async function idsOfKey(
  args: RouteArgs,
  key: string,
  list: { path: Href; ids: () => Promise<number[]> },
): Promise<number[]> {
  const whole = parseWholeList(key);
  if (!whole) return parseIds([key]);
  const ids = (await list.ids()).filter((id) => id <= whole.lastId);
  if (ids.length !== whole.total)
    throw redirectToList(args, list.path, failure(t("admin:selection.changed")));
  return ids;
}
