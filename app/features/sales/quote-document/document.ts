import type { Logo } from "~/features/settings/site";
import type { Picture } from "~/lib/picture";

export type Figure = "quantity" | "unit" | "discount" | "vat" | "amount";

export interface Detail {
  label: string;
  value: string;
}

export interface Party {
  label: string;
  name: string;
  lines: string[];
}

export interface Item {
  picture: Picture | null;
  name: string;
  /** Code and finish. */
  detail: string;
  note: string;
}

export interface QuoteDocumentLine extends Item, Record<Figure, string> {
  /** The figures before the amount, in one phrase for a narrow screen. */
  reckoning: string;
}

/** One revision, worded and summed. The page and the PDF only lay it out, so they cannot disagree. */
export interface QuoteDocument {
  title: string;
  /** With the revision, from the second on. */
  number: string;
  fileName: string;
  /** Why it must not be taken for a valid offer. */
  marks: { word: string; text: string }[];
  brand: string;
  logo: Logo | null;
  seller: Party;
  customer: Party;
  dates: Detail[];
  itemLabel: string;
  columns: { figure: Figure; label: string }[];
  lines: QuoteDocumentLine[];
  pricesNote: string;
  sums: Detail[];
  total: Detail;
  termsLabel: string;
  terms: Detail[];
}

export function joined(parts: (string | false)[], separator = " · "): string {
  return parts.filter(Boolean).join(separator);
}

export function given(details: Detail[]): Detail[] {
  return details.filter(({ value }) => value !== "");
}
