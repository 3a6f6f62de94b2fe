import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { textField } from "~/platform/forms/body.server";
import { Refusal, requireRecord } from "~/platform/refusal";

/** A row and its new place, from 1. A place past the end means the last. */
export interface Move {
  id: number;
  place: number;
}

/** What a `PlaceList` posts. */
export function parseMove(fields: FormData): Move {
  const place = parseId(textField(fields, "place").trim());
  if (place === null) throw new Refusal(t("admin:categories.order.badPlace"));
  return { id: requireRecord(parseId(textField(fields, "id"))), place };
}

/** Without JavaScript, the page opens again at the row that was moved. */
export function rowAnchor(fields: FormData): string {
  const id = parseId(textField(fields, "id"));
  return id ? `#sira-${id}` : "";
}
