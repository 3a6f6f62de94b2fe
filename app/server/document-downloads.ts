import type { RequestHandler } from "express";
import { findDocumentName } from "~/features/catalogue/documents/queries.server";
import { findSession } from "~/features/users/sessions.server";
import { documentFormatOf } from "~/lib/document";
import type { App } from "~/platform/app.server";
import { parseCookies } from "~/platform/cookies.server";
import { DOCUMENT_FILE } from "~/platform/files/documents.server";
import { downloadHeaders } from "~/platform/files/downloads.server";

const DOCUMENT_PATH = /^\/(\w+)\/([^/]+)$/;

/** The only way to a stored document: always a download, and for a visitor only while a public product has it. */
export function documentDownloads(app: App): RequestHandler {
  return async (request, response, next) => {
    const [, fileId, encoded = ""] = DOCUMENT_PATH.exec(request.path) ?? [];
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (!isRead || !fileId || !documentFormatOf(encoded)) return next();

    const session = await findSession(app, parseCookies(request.headers.cookie ?? "").sessionToken);
    const name = await findDocumentName(app.db.read, fileId, decoded(encoded), session ? "panel" : "site");
    if (!name) return void response.set("Cache-Control", "no-store").sendStatus(404);
    response.sendFile(`${fileId}/${DOCUMENT_FILE}`, {
      root: app.uploadsDir,
      headers: {
        ...downloadHeaders(name),
        // Asked for again each time, so that withdrawing a product withdraws its documents.
        "Cache-Control": "private, no-cache",
      },
    });
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return "";
  }
}
