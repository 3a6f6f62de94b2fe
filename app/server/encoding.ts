import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import Negotiator from "negotiator";

export type Encoding = "br" | "gzip";
const ENCODINGS: Encoding[] = ["br", "gzip"];

/** The assets that the build compresses, and what it adds to their names. */
export const COMPRESSIBLE = /\.(js|css)$/;
export const EXTENSIONS: Record<Encoding, string> = { br: ".br", gzip: ".gz" };

/** Brotli or gzip, by the `Accept-Encoding` header; null when the client wants neither. */
export function acceptedEncoding(header: string | null | undefined, offered = ENCODINGS): Encoding | null {
  const accepted = new Negotiator({ headers: { "accept-encoding": header ?? "" } }).encodings(offered);
  return offered.find((encoding) => accepted.includes(encoding)) ?? null;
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
