import { valueList } from "~/lib/forms";
import { addAxis, addRow, addTypedValues, raiseAxis, raiseValue, removeAxis, removeValue } from "./axes";
import { readGrid } from "./form-values";
import type { Choices, Grid, Scope } from "./grid";
import { applyFill } from "./paste";
import { applyPicker, pickerFor } from "./picker";

/** What a button other than "Kaydet" does. Each first takes in what was typed into the tools, which is all that `apply` does. */
export type Step =
  | "apply"
  | "close-picker"
  | "add-axis"
  | "add-row"
  | "remove-axes"
  | `${"remove-axis" | "raise-axis"} ${number}`
  | `${"remove-value" | "raise-value"} ${number} ${number}`
  | `pick ${Scope}`;

export function takeStep(form: Record<string, unknown>, step: string, choices: Choices): Grid {
  const [name = "", first = "", second] = step.split(" ");
  const typed = { ...readGrid(form), note: "" };
  const picked = name === "close-picker" ? { ...typed, picker: null } : applyPicker(typed, choices);
  const grid = applyFill(picked.axes.reduce((each, _, axis) => addTypedValues(each, axis), picked));
  switch (name) {
    case "add-axis":
      return addAxis(grid);
    case "remove-axis":
      return removeAxis(grid, Number(first));
    case "remove-axes":
      return grid.axes.reduce((each) => removeAxis(each, 0), grid);
    case "raise-axis":
      return raiseAxis(grid, Number(first));
    case "remove-value":
      return removeValue(grid, Number(first), Number(second));
    case "raise-value":
      return raiseValue(grid, Number(first), Number(second));
    case "add-row":
      return addRow(grid, placesOf(grid, valueList(form.new_row)));
    case "pick":
      return { ...grid, picker: pickerFor(grid, first, choices) };
    default:
      return grid;
  }
}

/** Values or a text that wait to go into the table. */
export function hasPending({ axes, fill }: Grid): boolean {
  return [fill.text, ...axes.map(({ added }) => added)].some((text) => text.trim() !== "");
}

function placesOf({ axes }: Grid, sent: string[]): number[] {
  return axes.map(({ values }, axis) => (values[Number(sent[axis])] ? Number(sent[axis]) : 0));
}
