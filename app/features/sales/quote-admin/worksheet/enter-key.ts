import type { KeyboardEvent } from "react";
import { areaId, lineId, SEARCH_ID } from "./field-ids";
import type { WorksheetActions } from "./use-worksheet";

/** Enter goes down a column as in a spreadsheet, and up it with Shift. A name leads to its number, and the last line to the search. */
export function moveOnEnter(event: KeyboardEvent, { take }: WorksheetActions): void {
  const { key, shiftKey, target, nativeEvent } = event;
  if (key !== "Enter" || nativeEvent.isComposing || !(target instanceof HTMLInputElement)) return;
  const [, list, place, field] = /^(line|area)-(\d+)-(\w+)$/.exec(target.id) ?? [];
  if (!field) return;
  event.preventDefault();
  const index = Number(place);
  if (list === "area") {
    if (field === "name") focusOn(areaId(index, "multiplier"));
    else take({ type: "area", verb: "target", index }, SEARCH_ID);
    return;
  }
  const next = field === "name" ? index : index + (shiftKey ? -1 : 1);
  if (next < 0) return;
  const id = lineId(next, field === "name" ? "quantity" : field);
  if (!document.getElementById(lineId(next))) focusOn(SEARCH_ID);
  // A line that is folded on a phone, or a field among its details.
  else if (!focusOn(id)) take({ type: "line", verb: "toggle", index: next }, id);
}

function focusOn(id: string): boolean {
  const input = document.getElementById(id);
  if (!(input instanceof HTMLInputElement)) return false;
  input.focus();
  input.select();
  return document.activeElement === input;
}
