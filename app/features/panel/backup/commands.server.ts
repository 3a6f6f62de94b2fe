import { addAbortSignal } from "node:stream";
import type { App } from "~/platform/app.server";
import { packBackup } from "~/platform/backup/pack.server";
import { draftPath } from "~/platform/backup/snapshots.server";
import type { Actor } from "~/platform/changes.server";
import { logError } from "~/platform/log.server";
import { backupSetting } from "./queries.server";

export async function recordBackup(app: App, actor: Actor): Promise<void> {
  await app.changes.commit(actor, async (change) => {
    await backupSetting.write(change, { lastAt: change.at });
    return { action: "backups.completed", label: "" };
  });
}

/** Logs the request at once, because even a partial download holds personal data. It counts as a backup only when complete. */
export async function downloadBackup(
  app: App,
  actor: Actor,
  signal?: AbortSignal,
): Promise<ReadableStream<Uint8Array>> {
  await app.changes.commit(actor, () => Promise.resolve({ action: "backups.requested", label: "" }));
  const { archive } = await packBackup(app, draftPath(app.config.dataDir));
  // A connection that closed while the database was being copied never reads or cancels the response.
  if (signal) addAbortSignal(signal, archive);
  const chunks: AsyncIterator<Buffer, undefined> = archive[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (!done) return controller.enqueue(value);
      await recordBackup(app, actor).catch(logError);
      controller.close();
    },
    cancel: () => void archive.destroy(),
  });
}
