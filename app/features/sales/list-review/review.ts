import type { Candidate, ListItem, ListReading } from "~/features/sales/pasted-list/reading";
import type { Picture } from "~/lib/picture";

export const FREE = "free";
export const OUT = "out";

export interface Answer {
  /** A `pickOf`, `FREE` or `OUT`. Blank while a question is unanswered, which adds a free line. */
  pick: string;
  quantity: string;
}

/** What its reader has made of a reading: an answer for each item, and a multiplier for each area. */
export interface Answers {
  items: Answer[];
  multipliers: string[];
}

export interface Review {
  /** The reading as the form carries it, since nothing is stored until it is added. */
  sealed: string;
  reading: ListReading;
  /** Blank for a text. */
  sheetName: string;
  answers: Answers;
  pictures: Partial<Record<string, Picture>>;
}

export interface PasteScreen {
  list: string;
  review: Review | null;
  /** By input name. The form's own is under a blank. */
  errors: Partial<Record<string, string>>;
  notice?: string;
}

export const BLANK_SCREEN: PasteScreen = { list: "", review: null, errors: {} };

export function inputName(kind: "pick" | "quantity" | "multiplier", index: number): string {
  return `${kind}_${index}`;
}

export function itemAnchor(index: number): string {
  return `kalem-${index + 1}`;
}

export function pickOf({ productId, variantId, finishIds }: Candidate): string {
  return [productId, variantId, ...finishIds].join("-");
}

export function pickedIn({ match }: ListItem, pick: string): Candidate | undefined {
  return match.candidates.find((candidate) => pickOf(candidate) === pick);
}
