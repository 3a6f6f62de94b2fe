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
  lang?: "tr";
  /** Code and finish. */
  detail: string;
  dimensions: string;
  description: string;
  note: string;
}

export interface LineOption {
  label: string;
  state: string;
  isCounted: boolean;
  /** The place of the first of the lines that exclude each other. */
  group: number;
  isAlone: boolean;
  /** It ends a group of which the buyer may take nothing. */
  offersNone: boolean;
}

export interface AreaHeading {
  name: string;
  /** "× 40". Blank for a single room, as is the hint. */
  times: string;
  hint: string;
}

export interface DocumentSection {
  heading: AreaHeading | null;
  /** Among the document's lines. */
  places: number[];
  sums: Detail[];
}

export interface SummaryRow {
  /** Blank for one kind of the product above it. */
  name: string;
  detail: string;
  areas: string;
  quantity: string;
}

export interface Signature {
  label: string;
  name: string;
  text: string;
  caption: string;
}

export interface QuoteDocumentLine extends Item, Record<Figure, string> {
  /** The figures before the amount, in one phrase for a narrow screen. */
  reckoning: string;
  option: LineOption | null;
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
  salesperson: Party | null;
  /** Above the table: which options the total counts, or that a proforma is no invoice. */
  notice: string;
  itemLabel: string;
  columns: { figure: Figure; label: string }[];
  /** Some line is not counted in pieces, so every quantity names its unit. */
  hasUnits: boolean;
  lines: QuoteDocumentLine[];
  sections: DocumentSection[];
  /** Each area's total. */
  recap: { title: string; rows: { name: string; reckoning: string; amount: string }[] } | null;
  summary: { title: string; rows: SummaryRow[] } | null;
  pricesNote: string;
  sums: Detail[];
  total: Detail;
  termsLabel: string;
  terms: Detail[];
  signatures: Signature[];
}

export function joined(parts: (string | false)[], separator = " · "): string {
  return parts.filter(Boolean).join(separator);
}

export function given(details: Detail[]): Detail[] {
  return details.filter(({ value }) => value !== "");
}
