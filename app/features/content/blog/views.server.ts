import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";

const SAVE_AFTER_MS = 1000;
const ROBOT = /bot[/-]|crawler|spider|preview|facebookexternalhit|^WhatsApp|^TelegramBot|^Twitterbot/i;

const unsaved = new WeakMap<App, Map<number, number>>();

/** False for HEAD, a browser's prefetch, and crawlers and link previews that say what they are. */
export function isReader({ method, headers }: Request): boolean {
  return method === "GET" && !headers.has("Sec-Purpose") && !ROBOT.test(headers.get("User-Agent") ?? "");
}

/**
 * Notes a view, and gives the number of this post's views that are not yet stored. They are stored together a
 * moment later, because a commit waits for the disk and a page should not.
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

/** Bookkeeping: it leaves the version and the sample mark alone, and announces nothing. */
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
