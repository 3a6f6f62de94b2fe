import { brotliCompressSync, constants, gzipSync } from "node:zlib";

export type Encoding = "br" | "gzip";

/** The assets that the build compresses, and what it adds to their names. */
export const COMPRESSIBLE = /\.(js|css)$/;
export const EXTENSIONS: Record<Encoding, string> = { br: ".br", gzip: ".gz" };

// Named, and not refused with `q=0`.
const BROTLI = /\bbr\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/;
const GZIP = /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/;

/** The smallest that the client reads; null when it wants the bytes as they are. */
export function acceptedEncoding(header: string | null | undefined): Encoding | null {
  const accepted = header ?? "";
  if (BROTLI.test(accepted)) return "br";
  return GZIP.test(accepted) ? "gzip" : null;
}

/** For one visitor's answer: a tenth larger than the default levels give, for half of their time. */
export const QUICK_COMPRESSION = {
  level: 3,
  chunkSize: 32 * 1024,
  brotli: {
    chunkSize: 32 * 1024,
    params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 17 },
  },
};

/** On this thread: a page takes a millisecond, and handing it to another thread takes as long again. */
export function compressNow(bytes: Buffer, encoding: Encoding): Buffer<ArrayBuffer> {
  const { brotli, ...gzip } = QUICK_COMPRESSION;
  return encoding === "br" ? brotliCompressSync(bytes, brotli) : gzipSync(bytes, gzip);
}
