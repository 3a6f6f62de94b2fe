import type { Picture } from "~/lib/picture";

/** For the plain form. With JavaScript each file is a request of its own. */
export const MAX_FILES_A_FORM = 50;

/** Two upload while the server converts two, and the browser still has a free connection for the page. */
export const UPLOADS_AT_ONCE = 4;

export interface NamedPhoto {
  fileId: string;
  name: string;
}

export interface Waiting {
  reason: "unknown" | "ambiguous" | "full";
  /** The products that the reason is about, as text. */
  products: string;
}

export interface TrayPhoto extends Waiting {
  id: number;
  name: string;
  picture: Picture | null;
}

export const OUTCOMES = ["attached", "repeated", "waiting", "failed"] as const;

export interface PhotoResult {
  name: string;
  outcome: (typeof OUTCOMES)[number];
  text: string;
  /** The request ended without a result for this file. */
  wasCutOff?: true;
}
