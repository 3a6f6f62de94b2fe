/** Where a consent or a withdrawal was made. */
export type ConsentSource = "website" | "confirmation" | "link" | "panel" | "erasure";
