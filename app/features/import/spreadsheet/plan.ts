import type { GrossPrice } from "~/features/catalogue/products/gross-prices.server";
import type { LargeChange } from "~/features/catalogue/products/price-guard";
import type { StoredProduct, Variant } from "~/features/catalogue/products/product";
import type { Currency } from "~/lib/currency";
import type { Catalogue } from "./catalogue.server";
import type { RowChecker } from "./checks.server";
import type { RowProblem, SheetProduct, SheetRow } from "./columns";
import type { SheetDocuments } from "./documents.server";
import type { EnglishNames } from "./english-names.server";
import type { SheetImages } from "./images.server";
import type { LaterEdit } from "./later-edits.server";
import type { RowNotes } from "./notes.server";
import type { LaterEditAnswer, NewCodeAnswer, NewCodeAnswers } from "./questions";
import type { Stamps } from "./stamps.server";
import type { Structure } from "./structure/merge.server";
import type { SpecificationColumn } from "./structure/specification-proposal.server";

export interface PlannedVariant {
  /** Its finishes and photo are in `sheet`, since new ones have no ids yet. */
  draft: Variant;
  sheet: SheetProduct;
  stored: SheetProduct | undefined;
  /** Undefined for one that the sheet does not mention. */
  row: number | undefined;
}

export interface PlannedWrite {
  /** Its images are all named as export names them. */
  product: SheetProduct;
  existing: StoredProduct | null;
  /** The prices with KDV from the sheet that the product does not show yet. */
  grossPrices: GrossPrice[];
  /** All that it will have. */
  variants: PlannedVariant[];
}

/** A row with the name or combination of something that is not in the sheet otherwise. */
interface NewCode {
  row: number;
  name: string;
  /** What differs. A row without a code has only its category. */
  kind: "code" | "variantCode" | "category";
  stored: string;
  inSheet: string;
  /** A row that has none yet is neither written nor unchanged. */
  answer: NewCodeAnswer | undefined;
}

/** It counts products, each with its variants. */
export interface Plan {
  writes: PlannedWrite[];
  unchanged: number;
  problems: RowProblem[];
  largeChanges: (LargeChange & { row: number; name: string; code: string; currency: Currency })[];
  newCodes: NewCode[];
  laterEdits: LaterEdit[];
  /** Those that the sheet has values for and the catalogue lacks. */
  unknownSpecifications: SpecificationColumn[];
  /** By Turkish name, as it is stored. */
  englishNames: Map<string, string>;
  notes: RowNotes;
}

export interface PlanInput {
  rows: SheetRow[];
  /** How unknown specifications are created. One that is not here gets its kind from its values. */
  specifications: SpecificationColumn[];
  englishNames: EnglishNames;
  images: SheetImages;
  documents: SheetDocuments;
  /** Image names to drop from their rows instead of making the rows invalid. */
  skippedImages: Set<string>;
  /** A workbook's pictures by row, under their names in `images`. */
  pictures: Map<number, string[]>;
  stamps: Stamps;
  /** The default for rows that do not say. */
  pricesIncludeVat: boolean;
  siteVatPercent: number;
  newCodes: NewCodeAnswers;
  laterEdits: LaterEditAnswer;
}

/** A plan in the making. */
export interface Planning {
  catalogue: Catalogue;
  input: PlanInput;
  plan: Plan;
  checker: RowChecker;
  structure: Structure;
}
