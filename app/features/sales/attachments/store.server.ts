import { randomBytes } from "node:crypto";
import { chmod, mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { flag, type Tables } from "@database/tables";
import { HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { attachmentPath } from "~/platform/backup/attachments.server";
import type { Change } from "~/platform/changes.server";
import { syncToDisk } from "~/platform/files/store.server";
import { logError } from "~/platform/log.server";
import { Refusal } from "~/platform/refusal";
import { problemText } from "./attachment";

/** How long a file waits for its form to be sent again. */
export const LOOSE_MS = HOUR;

/** A file that no quote has yet. Without a key it was left out. */
export interface Upload {
  name: string;
  bytes: number;
  fileKey: string | null;
}

/** Moves a staged file in, unless `hasRoom` says no, and gives its key. It is deleted in an hour unless attached. */
export async function storeLoose(
  app: App,
  staged: string,
  bytes: number,
  hasRoom?: (tx: Writer) => Promise<boolean>,
): Promise<string | null> {
  const fileKey = randomBytes(16).toString("hex");
  const isNoted = await app.db.write(async (tx) => {
    if (hasRoom && !(await hasRoom(tx))) return false;
    await tx
      .insertInto("looseAttachments")
      .values({ fileKey, bytes, keepUntil: app.now() + LOOSE_MS })
      .execute();
    return true;
  });
  if (!isNoted) return null;
  const file = attachmentPath(app.config.dataDir, fileKey);
  await mkdir(path.dirname(file), { recursive: true });
  await chmod(staged, 0o600);
  await syncToDisk(staged);
  await rename(staged, file);
  await syncToDisk(path.dirname(file));
  return fileKey;
}

export function namesOnly(uploads: Upload[]): Upload[] {
  return uploads.map((upload) => ({ ...upload, fileKey: null }));
}

export async function attach(
  { tx, at }: Change,
  quoteId: number,
  uploads: Upload[],
  sender: Tables["attachments"]["sender"],
  isShown = true,
): Promise<void> {
  for (const { name, bytes, fileKey } of uploads) {
    const claim = tx
      .deleteFrom("looseAttachments")
      .where("fileKey", "=", fileKey)
      .where("keepUntil", ">", at)
      .returning("fileKey");
    if (fileKey && !(await claim.executeTakeFirst())) throw new Refusal(problemText("gone", name));
    await tx
      .insertInto("attachments")
      .values({ quoteId, fileKey, name, bytes, sender, isShown: flag(isShown), createdAt: at })
      .execute();
  }
}

/** Deletes those that were not attached. Never throws: what stays goes in an hour. */
export async function discardUploads(app: App, uploads: Upload[]): Promise<void> {
  const keys = uploads.flatMap(({ fileKey }) => fileKey ?? []);
  if (keys.length === 0) return;
  await app.db
    .write((tx) =>
      tx.updateTable("looseAttachments").set({ keepUntil: 0 }).where("fileKey", "in", anyOf(keys)).execute(),
    )
    .catch(logError);
  await removeLooseFiles(app);
}

/** Follows whatever deletes a quote or an attachment. Never throws: a job tries again. */
export async function removeLooseFiles(app: App): Promise<void> {
  try {
    const due = await app.db.read
      .selectFrom("looseAttachments")
      .select("fileKey")
      .where("keepUntil", "<=", app.now())
      .execute();
    for (const { fileKey } of due) {
      // Under the write lock, so that a request cannot attach a file while it goes.
      await app.db.write(async (tx) => {
        const row = tx.deleteFrom("looseAttachments").where("fileKey", "=", fileKey).returning("fileKey");
        if (await row.executeTakeFirst())
          await rm(attachmentPath(app.config.dataDir, fileKey), { force: true });
      });
    }
  } catch (error) {
    logError(error);
  }
}
