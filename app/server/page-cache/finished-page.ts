import { hash } from "node:crypto";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gunzipSync, gzip } from "node:zlib";
import { acceptedEncoding, type Encoding } from "~/server/encoding";

// Higher levels take many times as long, for a few per cent.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 } };

/** A response that is ready to be written to any number of sockets. */
export interface FinishedPage {
  status: number;
  etag: string;
  headers: OutgoingHttpHeaders;
  encoded: Record<Encoding, { headers: OutgoingHttpHeaders; body: Buffer }>;
}

export async function finishPage(response: Response, common: OutgoingHttpHeaders): Promise<FinishedPage> {
  const body = Buffer.from(await response.arrayBuffer());
  const etag = `W/"${hash("sha1", body, "base64url")}"`;
  const { "content-length": _plainLength, ...own } = Object.fromEntries(response.headers);
  const headers = { ...common, ...own, etag, vary: "Accept-Encoding" };
  const encoded = (encoding: Encoding, bytes: Buffer): FinishedPage["encoded"][Encoding] => ({
    headers: { ...headers, "content-encoding": encoding, "content-length": bytes.length },
    // A copy, because zlib gives a slice of a larger buffer.
    body: Buffer.from(bytes),
  });
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(body, BROTLI), promisify(gzip)(body)]);
  return {
    status: response.status,
    etag,
    headers,
    encoded: { br: encoded("br", br), gzip: encoded("gzip", gzipped) },
  };
}

export function sendPage(page: FinishedPage, request: IncomingMessage, response: ServerResponse): void {
  if (page.status === 200 && request.headers["if-none-match"]?.includes(page.etag))
    return void response.writeHead(304, page.headers).end();
  const encoding = acceptedEncoding(request.headers["accept-encoding"]);
  if (encoding) {
    const { headers, body } = page.encoded[encoding];
    return void response.writeHead(page.status, headers).end(body);
  }
  // Hardly any client asks for this, so it is not worth eight times the memory.
  const body = gunzipSync(page.encoded.gzip.body);
  response.writeHead(page.status, { ...page.headers, "content-length": body.length }).end(body);
}
