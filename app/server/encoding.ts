import type { IncomingMessage } from "node:http";

export type Encoding = "br" | "gzip";

/** The assets that the build compresses, and what it adds to their names. */
export const COMPRESSIBLE = /\.(js|css)$/;
export const EXTENSIONS: Record<Encoding, string> = { br: ".br", gzip: ".gz" };

// Named, and not refused with `q=0`.
const BROTLI = /\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/;
const GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/;

/** The smallest that the client reads; null when it wants the bytes as they are. */
export function acceptedEncoding({ headers }: IncomingMessage): Encoding | null {
  const accepted = headers["accept-encoding"] ?? "";
  if (BROTLI.test(accepted)) return "br";
  return GZIP.test(accepted) ? "gzip" : null;
}
