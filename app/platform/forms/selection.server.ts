import { parseIds } from "~/lib/ids";
import { textField, textFields } from "./body.server";

/** The rows that the button of this name is about: the ticked ones, or those in its own value. */
export function chosenIds(fields: FormData, button: string): number[] {
  const name = textField(fields, button) === "selected" ? "selected" : button;
  return parseIds(textFields(fields, name).flatMap((list) => list.split(",")));
}
