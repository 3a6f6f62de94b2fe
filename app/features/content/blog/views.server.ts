import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";

const SAVE_AFTER_MS = 1000;

const unsaved = new WeakMap<App, Map<number, number>>();

/**
 * Counts a view, and returns the post's number of unsaved views. They are saved in one batch a moment later, so that
 * the page does not wait for the disk.
 */
export function countView(app: App, postId: number): number {
  let counts = unsaved.get(app);
  if (!counts) {
    unsaved.set(app, (counts = new Map<number, number>()));
    setTimeout(() => void saveViews(app).catch(logError), SAVE_AFTER_MS).unref();
  }
  const count = (counts.get(postId) ?? 0) + 1;
  counts.set(postId, count);
  return count;
}

/** Bypasses `changes.commit`: a view changes neither `version` nor `isSample`, and invalidates no cache. */
export async function saveViews(app: App): Promise<void> {
  const counts = unsaved.get(app);
  if (!counts) return;
  unsaved.delete(app);
  await app.db.write(async (tx) => {
    for (const [id, count] of counts) {
      await tx
        .updateTable("posts")
        .set((eb) => ({ views: eb("views", "+", count) }))
        .where("id", "=", id)
        .execute();
    }
  });
}
