import type { Column } from "~/features/product-sheet/columns";
import type { SheetFormat, SheetTitle } from "~/features/product-sheet/read.server";

export const IMPORT_PATH = "/admin/import";

export const PRICE_KINDS = ["net", "gross"] as const;

/** What the owner said about the file. Whatever is missing is left to the reader. */
export interface Choices {
  columns?: (Column | null)[];
  sheetName?: string;
  prices?: (typeof PRICE_KINDS)[number];
}

/** In the order in which they need attention. */
export const LISTS = ["refused", "updated", "created", "skipped"] as const;
export type ListName = (typeof LISTS)[number];

/** A product or a row of the sheet, with what happens to it. */
export interface Entry {
  title: string;
  subtitle: string;
  details: { label: string; before?: string; text: string }[];
}

/** What an import would do or did, without its lists. */
export interface Review {
  choices: Choices;
  format: SheetFormat;
  titles: SheetTitle[];
  sheetNames: string[];
  sheetName: string | null;
  grossNotice: string | null;
  /** Why nothing can be previewed until the columns or the sheet are chosen differently. */
  problem: string | null;
  counts: Record<ListName | "unchanged", number>;
  notes: string[];
  missingImages: number;
  /** Of the lists, to tell whether what happened is what was previewed. */
  digest: string;
}

export const STAGES = ["waiting", "reading", "comparing", "writing"] as const;

export interface Progress {
  stage: (typeof STAGES)[number];
  /** How many products the stage deals with. */
  total?: number;
}

export type Step = "preview" | "apply";

export function importPath(id: string): string {
  return `${IMPORT_PATH}/${id}`;
}

export function needsPriceKind({ grossNotice, choices }: Pick<Review, "grossNotice" | "choices">): boolean {
  return grossNotice !== null && choices.prices === undefined;
}

export function productsToWrite({ counts }: Review): number {
  return counts.created + counts.updated;
}
