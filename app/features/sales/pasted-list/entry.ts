import type { ListItem, Skipped } from "./reading";

/** What a list says, before the catalogue is asked. */
export type Entry = Heading | Wish | Skip;

export interface Heading {
  type: "heading";
  text: string;
  /** Blank ends the area before it. */
  name: string;
  /** Null where none was written, and NaN where it cannot be read. */
  multiplier: number | null;
  isInSentence?: boolean;
  /** It says that the quantities under it are for one room. */
  isPerRoom?: boolean;
  /** Our own basket wrote it. */
  isExact?: boolean;
}

export interface Wish extends Omit<ListItem, "match" | "area"> {
  type: "wish";
  /** An area that is named for this item alone. */
  area?: string;
  /** From columns or lines of their own: its code, and its finishes and size. */
  code: string;
  details: string;
  /** The quantity has no unit, so it may be part of a product's code, or of its name too. `whole` is the name with it. */
  bare?: { number: string; whole: string; yieldsTo: "code" | "name" };
  /** For all the rooms of its area, where the list says so. `quantity` is the same if the list gives no other. */
  total?: number;
  /** Its table has a column of rooms, and leaves open whether it is for one of them. */
  mayBeTotal?: boolean;
  /** It is an item only if it names a product. */
  orSkip?: Skipped["reason"];
  /** It is a row of our own schedule, which is read as it stands. */
  isExact?: boolean;
}

export interface Skip extends Skipped {
  type: "skip";
}

/** The area of rooms that a list counts and does not name. */
export const ROOM = "Oda";

export const BLANK_WISH: Wish = {
  type: "wish",
  text: "",
  name: "",
  code: "",
  details: "",
  quantity: null,
  unit: null,
  quantityDoubt: "missing",
  note: "",
  dimensions: "",
  description: "",
  role: "required",
};

export function skip(text: string, reason: Skipped["reason"]): Skip {
  return { type: "skip", text, reason };
}

export function joined(...texts: string[]): string {
  return texts.filter(Boolean).join(", ");
}

export function cutTo(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : text;
}
