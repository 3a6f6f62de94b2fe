import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";

/** For a file that somebody uploaded: always saved, and never shown or run in our origin. */
export function downloadHeaders(name: string): Record<string, string> {
  return {
    "Content-Type": "application/octet-stream",
    "Content-Disposition": disposition(name),
    "Content-Security-Policy": "default-src 'none'; sandbox",
  };
}

/** A download that no cache may keep. Null if the file is gone. */
export async function fileDownload(request: Request, file: string, name: string): Promise<Response | null> {
  const details = await stat(file).catch(() => null);
  if (!details) return null;
  const headers = {
    ...downloadHeaders(name),
    "Content-Length": String(details.size),
    "Cache-Control": "no-store",
  };
  if (request.method === "HEAD") return new Response(null, { headers });
  const stream = Readable.toWeb(createReadStream(file, { signal: request.signal }));
  return new Response(stream as ReadableStream<Uint8Array>, { headers });
}

/** RFC 6266. Express's own would give clients that read only the plain name a question mark for each ş, ğ and ı. */
function disposition(name: string): string {
  const plain = name
    .replaceAll("ı", "i")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w .()-]/g, "_");
  const exact = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${exact}`;
}
