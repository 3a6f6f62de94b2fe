import type { Picture } from "~/lib/picture";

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
