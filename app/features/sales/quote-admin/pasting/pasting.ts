import type { PasteScreen } from "~/features/sales/list-review/review";

/** The paste screen, while it stands in for the editor. */
export interface Pasting {
  screen: PasteScreen;
  /** The editor's form as it was left, sealed. Nothing of it is saved meanwhile. */
  draft: string;
  /** Leaving loses nothing. */
  isUntouched?: boolean;
}
