import type { Reader } from "@database/connection";
import type { App } from "~/platform/app.server";
import { attachmentPath } from "~/platform/backup/attachments.server";
import { fileDownload } from "~/platform/files/downloads.server";
import type { Attachment } from "./attachment";

/** The panel names a quote by its id, and gets every file. A link names it by its token, and gets the buyer's share. */
type QuoteKey = { id: number } | { token: string };

export async function listAttachments(db: Reader, quote: QuoteKey): Promise<Attachment[]> {
  return (await reachable(db, quote)).map(({ attachment }) => attachment);
}

export async function downloadAttachment(
  app: App,
  request: Request,
  quote: QuoteKey,
  id: number | null,
): Promise<Response | null> {
  const file = (await reachable(app.db.read, quote)).find(({ attachment }) => attachment.id === id);
  if (!file?.fileKey) return null;
  return fileDownload(request, attachmentPath(app.config.dataDir, file.fileKey), file.attachment.name);
}

async function reachable(
  db: Reader,
  quote: QuoteKey,
): Promise<{ attachment: Attachment; fileKey: string | null }[]> {
  const all = db
    .selectFrom("attachments")
    .innerJoin("quotes", "quotes.id", "quoteId")
    .selectAll("attachments")
    .select("number")
    .orderBy("attachments.id");
  // A spammer's link must not make the site a host for their files.
  const query =
    "id" in quote
      ? all.where("quoteId", "=", quote.id)
      : all
          .where("token", "=", quote.token)
          .where((row) => row("status", "!=", "spam").or("fileKey", "is", null));
  return (await query.execute()).flatMap(({ id, name, bytes, fileKey, sender, isShown, number }) => {
    const ofSeller = number === null ? "waiting" : "shown";
    const reach = sender === "buyer" ? "own" : isShown ? ofSeller : "hidden";
    if ("token" in quote && reach !== "own" && reach !== "shown") return [];
    return { attachment: { id, name, bytes, isLeftOut: !fileKey, reach }, fileKey };
  });
}
