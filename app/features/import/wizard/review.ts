import type { LoneRow } from "~/features/import/spreadsheet/lone-rows";
import type { LaterEditAnswer, NewCodeAnswers } from "~/features/import/spreadsheet/questions";
import type { ReadChoices, SheetFormat, SheetTitle } from "~/features/import/spreadsheet/read.server";
import type { ListShape } from "~/features/import/spreadsheet/shapes/shape";
import type { SpecificationOffer } from "~/features/import/spreadsheet/structure/specification-offers.server";
import type { Currency } from "~/lib/currency";
import { href } from "~/lib/href";

export const PRICE_KINDS = ["net", "gross"] as const;

/** The owner's choices for the file. Anything missing is detected automatically. */
export interface Choices extends ReadChoices {
  prices?: (typeof PRICE_KINDS)[number];
  newCodes?: NewCodeAnswers;
  laterEdits?: LaterEditAnswer;
}

export interface Confirmed {
  skipInvalid?: boolean;
  /** The review's `largeChangesKey`. */
  largeChanges?: string;
}

/** In the order in which they need attention. */
export const LISTS = ["refused", "large", "recoded", "edited", "updated", "created", "skipped"] as const;
export type ListName = (typeof LISTS)[number];

export interface Entry {
  title: string;
  subtitle: string;
  details: { label: string; before?: string; text: string; isNested?: boolean }[];
}

interface NewCodeQuestion {
  row: number;
  name: string;
  stored: string;
  inSheet: string;
}

/** What an import would do or did, without its lists. */
export interface Review {
  choices: Choices;
  format: SheetFormat;
  titles: SheetTitle[];
  offers: SpecificationOffer[];
  /** The columns are mapped as they were for an earlier file with this header. */
  isRemembered: boolean;
  sheetNames: string[];
  sheetName: string | null;
  vatQuestion: string | null;
  shape: ListShape | null;
  /** As many as one form can carry. */
  loneRows: LoneRow[];
  /** Empty where there are too many to answer one by one. */
  newCodes: NewCodeQuestion[];
  hasOpenCodes: boolean;
  /** Why nothing can be previewed until the columns or the sheet are chosen differently. */
  problem: string | null;
  counts: Record<ListName | "unchanged", number>;
  notes: string[];
  /** The file has prices in these, and the site has no rate for them. */
  missingRates?: Currency[];
  missingImages: number;
  largeChangesKey: string;
  /** A hash of the lists, to detect that the result differs from the preview. */
  digest: string;
}

export const STAGES = ["waiting", "reading", "comparing", "photos", "writing"] as const;

export interface Progress {
  stage: (typeof STAGES)[number];
  /** How many products the stage deals with. */
  total?: number;
}

export type Step = "preview" | "apply";

export function importPath(id: string): string {
  return href("/admin/import/:id", { id });
}

export function needsPriceKind({ vatQuestion, choices }: Pick<Review, "vatQuestion" | "choices">): boolean {
  return vatQuestion !== null && choices.prices === undefined;
}

export function isShopExport({ format }: Review): boolean {
  return format !== "csv" && format !== "xlsx";
}

/** What the owner changed in the proposed specifications, for this file or an earlier one. */
export function correctionsOf({ offers }: Pick<Review, "offers">): NonNullable<Choices["specifications"]> {
  return Object.fromEntries(
    offers.flatMap(({ position, correction }) => (correction ? [[position, correction]] : [])),
  );
}

export function productsToWrite({ counts }: Review): number {
  return counts.created + counts.updated;
}
