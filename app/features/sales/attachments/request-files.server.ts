import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { HONEYPOT_FIELD } from "~/lib/forms";
import type { App } from "~/platform/app.server";
import { textField, textFields, withUploads } from "~/platform/forms/body.server";
import { storeWithinCaps, whileArriving } from "./allowance.server";
import { attachmentName, KEPT_FIELD, MAX_FILES, problemText, type NamedFile } from "./attachment";
import { receiveUploads, UPLOAD_LIMITS, type Received } from "./receive.server";
import { discardUploads, LOOSE_MS, type Upload } from "./store.server";

export interface RequestFiles extends Received {
  /** As the form sent them, whatever became of them. They tell a repeated request from a new one. */
  names: string[];
}

export interface HeldFiles {
  files: NamedFile[];
  /** Changes whenever a form has reached the server, which then has its files. */
  stamp: string;
}

export const NO_FILES: RequestFiles = { uploads: [], problems: [], names: [] };

// In memory only: the names of files that a visitor has not sent belong in no database or backup.
const held = new LRUCache<string, { uploads: Upload[]; stamp: string }>({ max: 500, ttl: LOOSE_MS });

/**
 * Reads the request form. Its files are held under the basket's token until `releaseFiles`, so that a refused form
 * need not upload them again. Without a token none is written.
 */
export function withRequestFiles<Result>(
  app: App,
  request: Request,
  { token, network }: { token: string | null; network: string },
  work: (fields: FormData, files: RequestFiles) => Promise<Result>,
): Promise<Result> {
  return whileArriving(app, network, (hasRoom) => {
    const mayWrite = hasRoom && token !== null;
    return withUploads(
      app,
      request,
      { ...UPLOAD_LIMITS, maxFiles: mayWrite ? MAX_FILES : 0 },
      async (body) => {
        const { fields } = body;
        const keptNames = textFields(fields, KEPT_FIELD)
          .slice(0, MAX_FILES)
          .map((name) => attachmentName(name));
        const earlier = await stillLoose(app, token);
        const kept = earlier.filter(({ name }) => keptNames.includes(name));
        const lost = keptNames.filter((name) => !kept.some((upload) => upload.name === name));

        const mayStore = mayWrite && !body.writeError && textField(fields, HONEYPOT_FIELD) === "";
        const { uploads, problems } = await receiveUploads(
          body,
          kept,
          mayStore ? (staged, bytes) => storeWithinCaps(app, network, staged, bytes) : null,
        );
        if (token) held.set(token, { uploads, stamp: randomUUID() });
        await discardUploads(
          app,
          earlier.filter((upload) => !kept.includes(upload)),
        );
        return work(fields, {
          uploads,
          problems: [...lost.map((name) => problemText("gone", name)), ...problems],
          names: [...keptNames, ...body.files.map(({ name }) => name), ...body.skipped],
        });
      },
    );
  });
}

export async function heldFiles(app: App, token: string | null): Promise<HeldFiles> {
  return {
    files: (await stillLoose(app, token)).map(({ name, bytes, fileKey }) => ({
      name,
      bytes,
      isLeftOut: !fileKey,
    })),
    stamp: held.get(token ?? "")?.stamp ?? "",
  };
}

/** After the request is stored. A repeat, or spam, has attached none of them. */
export function releaseFiles(app: App, token: string | null, { uploads }: RequestFiles): Promise<void> {
  held.delete(token ?? "");
  return discardUploads(app, uploads);
}

async function stillLoose(app: App, token: string | null): Promise<Upload[]> {
  const uploads = held.get(token ?? "")?.uploads ?? [];
  const keys = uploads.flatMap(({ fileKey }) => fileKey ?? []);
  if (keys.length === 0) return uploads;
  const rows = await app.db.read
    .selectFrom("looseAttachments")
    .select("fileKey")
    .where("fileKey", "in", keys)
    .where("keepUntil", ">", app.now())
    .execute();
  return uploads.filter(({ fileKey }) => !fileKey || rows.some((row) => row.fileKey === fileKey));
}
