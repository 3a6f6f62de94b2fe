import type { Area } from "~/features/sales/quotes/areas";
import type { Role } from "~/features/sales/quotes/options";
import type { Unit } from "~/features/sales/quotes/units";

/** A buyer matches only what is public. The seller also matches inactive products and variants. */
export type Audience = "buyer" | "seller";

/** Why a candidate may not be what the writer meant. `words` are the writer's own. */
export interface Doubt {
  /**
   * `typo`: read as another word. `lacking`: a finish, size or code that the product does not come in. `leftover`:
   * they say nothing that the product has. The last two are also in the note.
   */
  kind: "typo" | "lacking" | "leftover";
  words: string;
}

/** A line that can be added as it is. It holds nothing that its audience may not see. */
export interface Candidate {
  productId: number;
  /** Null only for a product without variants. */
  variantId: number | null;
  /** Those that the writer named, at most one from each group. */
  finishIds: number[];
  /** The variant's, if it has one. */
  code: string;
  name: string;
  /** As `variantLabel` and `finishesLabel` word them. */
  variant: string;
  finish: string;
  photoId: string | null;
  /** False only for the seller. */
  isActive: boolean;
  /** The item's note, and the words that this candidate does not explain. */
  note: string;
  doubts: Doubt[];
}

export interface Match {
  /**
   * `sure` has one candidate, which may still have doubts. `variants` are of one product. `products` may be a single
   * one that fits too loosely to be taken unasked. `none` has none: it is a free line.
   */
  kind: "sure" | "variants" | "products" | "none";
  /** Best first, at most `MAX_CANDIDATES`. */
  candidates: Candidate[];
  /** Others fit as well as the last. */
  hasMore: boolean;
}

export interface Amount {
  /** For one room of its area. Null where there is a `quantityDoubt`. */
  quantity: number | null;
  /** Null where none was written. */
  unit: Unit | null;
  /** `unreadable`: a range, two quantities, half a piece, zero, or more than a line may have. */
  quantityDoubt: "missing" | "unreadable" | "mayBeTotal" | "noMultiplier" | null;
}

export interface ListItem extends Amount {
  /** All that the writer wrote for it. */
  text: string;
  /** That without the quantity and the note: the name of a free line. */
  name: string;
  /** Blank outside any area. */
  area: string;
  /** The note of a free line. A candidate has its own. */
  note: string;
  /** These three come only from a sheet's columns. */
  dimensions: string;
  description: string;
  role: Role;
  match: Match;
}

export interface Skipped {
  /** For `sheet`, the name of a workbook's sheet that was not read. */
  text: string;
  /** `talk` is a greeting, thanks or a sentence that names no item; `title` is a sheet's title or header. */
  reason: "talk" | "signature" | "chat" | "title" | "total" | "hidden" | "sheet";
}

export interface ListReading {
  areas: Area[];
  items: ListItem[];
  skipped: Skipped[];
}
