import { t } from "~/locales/translate";
import { shownText } from "./escapes";
import { numberStyleOf, shownNumber, type TypedCell } from "./number-style";
import type { CellStyle } from "./styles.server";
import { isSet, type Attributes } from "./xml.server";
import { damaged } from "./zip.server";

const GENERAL = numberStyleOf("General");

export interface SharedParts {
  strings: string[];
  styles: CellStyle[];
  /** False where a program wrote the file and left the formulas for a spreadsheet to compute. */
  isComputed: boolean;
}

export interface RawCell {
  attributes: Attributes;
  value: string | null;
  inlineText: string | null;
  formula: string | null;
}

/** The text that the cell shows, and what it is if it is not text. */
export function readRawCell(cell: RawCell, shared: SharedParts): [string, TypedCell?] {
  const { attributes, formula, inlineText } = cell;
  const type = attributes.t ?? "n";
  const value = type === "inlineStr" ? (inlineText ?? cell.value) : (cell.value ?? inlineText);
  // A formula may well compute an empty text; any other without a value was never computed.
  if (formula !== null && (!shared.isComputed || value === null || (value === "" && type !== "str")))
    return [`=${formula}`, { type: "uncomputed" }];
  if (!value) return [""];
  if (type === "s") {
    const text = shared.strings[Number(value)];
    if (text === undefined) throw damaged();
    return [text];
  }
  if (type === "b") return [t(`sheet:yesNo.${isSet(value)}`)];
  if (type === "e") return [value, { type: "error" }];
  if (type === "d") return [value, { type: "date" }];

  const number = Number(value);
  if (type !== "n" || !Number.isFinite(number)) return [shownText(value)];
  const style = shared.styles[Number(attributes.s ?? 0)]?.number ?? GENERAL;
  return [
    shownNumber(number, style),
    style.kind === "date" ? { type: "date" } : { type: "number", value: number, style },
  ];
}
