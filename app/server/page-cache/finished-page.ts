import { hash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { brotliCompressSync, brotliDecompressSync, constants, gunzipSync, gzipSync } from "node:zlib";
import type { Visitor } from "~/features/content/layout/visitor";
import type { Language } from "~/lib/language";
import { acceptedEncoding, compressNow, type Encoding } from "~/server/encoding";
import { personalizer } from "./personal-page";

// Higher levels take many times as long, for a few per cent.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 } };
/** Compressing more than this well, as a sitemap may be, would hold up other requests. */
const LARGE_BYTES = 1024 * 1024;
const GZIP_TRAILER_BYTES = 8;

interface Encoded {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

/** A response for any number of sockets. Most pages are asked for once, so each other form is made when it is wanted. */
export class FinishedPage {
  private readonly etag: string;
  private readonly headers: OutgoingHttpHeaders;
  private readonly encoded: Partial<Record<Encoding, Encoded>> = {};
  private personalize?: ReturnType<typeof personalizer>;
  private wasSent = false;

  private constructor(
    readonly status: number,
    headers: OutgoingHttpHeaders,
    private brotli: Buffer,
    private readonly language: Language,
  ) {
    this.etag = `W/"${hash("sha1", brotli, "base64url")}"`;
    this.headers = { ...headers, etag: this.etag, vary: "Accept-Encoding" };
  }

  static async of(
    response: Response,
    common: OutgoingHttpHeaders,
    language: Language,
  ): Promise<FinishedPage> {
    const body = Buffer.from(await response.arrayBuffer());
    const {
      "content-length": _length,
      "content-encoding": encoding,
      ...own
    } = Object.fromEntries(response.headers);
    // A copy, because zlib gives a slice of a larger buffer.
    return new FinishedPage(
      response.status,
      { ...common, ...own },
      encoding ? body : Buffer.from(compressNow(body, "br")),
      language,
    );
  }

  /** With room for the forms that are yet to be made. */
  get bytes(): number {
    return this.brotli.length * 3;
  }

  send(request: IncomingMessage, response: ServerResponse, visitor?: Visitor): void {
    if (visitor && this.personalize === undefined)
      this.personalize = personalizer(this.plain().toString(), this.language);
    const own = visitor && this.personalize?.(visitor);
    const etag = own
      ? `${this.etag.slice(0, -1)}${own.toString("hex", own.length - GZIP_TRAILER_BYTES)}"`
      : this.etag;
    if (this.status === 200 && request.headers["if-none-match"]?.includes(etag))
      return void response.writeHead(304, { ...this.headers, etag }).end();

    const { headers, body } = own
      ? this.personal(own, etag, request)
      : this.shared(acceptedEncoding(request.headers["accept-encoding"]));
    response.writeHead(this.status, headers).end(body);
  }

  private personal(gzipped: Buffer, etag: string, request: IncomingMessage): Encoded {
    const isTaken = acceptedEncoding(request.headers["accept-encoding"], ["gzip"]);
    const form = isTaken ? this.formOf(gzipped, "gzip") : this.formOf(gunzipSync(gzipped));
    form.headers.etag = etag;
    return form;
  }

  private shared(encoding: Encoding | null): Encoded {
    // Hardly any client asks for this, so it is not worth eight times the memory.
    if (!encoding) return this.formOf(this.plain());
    if (encoding === "gzip") return (this.encoded.gzip ??= this.formOf(this.compressed("gzip"), "gzip"));
    if (this.wasSent) return (this.encoded.br ??= this.formOf((this.brotli = this.compressed("br")), "br"));
    this.wasSent = true;
    return this.formOf(this.brotli, "br");
  }

  private compressed(encoding: Encoding): Buffer {
    const plain = this.plain();
    if (plain.length > LARGE_BYTES) return Buffer.from(compressNow(plain, encoding));
    return Buffer.from(encoding === "br" ? brotliCompressSync(plain, BROTLI) : gzipSync(plain));
  }

  private formOf(body: Buffer, encoding?: Encoding): Encoded {
    const headers: OutgoingHttpHeaders = { ...this.headers, "content-length": body.length };
    if (encoding) headers["content-encoding"] = encoding;
    return { headers, body };
  }

  private plain(): Buffer {
    return brotliDecompressSync(this.brotli);
  }
}
