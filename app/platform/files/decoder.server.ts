import pLimit from "p-limit";
import type { Sharp, SharpOptions } from "sharp";

/** Two, because sharp shares Node's four worker threads with the file reads and the compression that serve pages. */
export const decoders = pLimit(2);

/** libvips is loaded only now, because it takes memory and a site may run for weeks without a new picture. */
export async function openImage(file: string | Buffer, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import("sharp");
  // Each file is read once, so its cache would only hold memory and open files.
  sharp.cache(false);
  return sharp(file, options);
}

/**
 * Keeps both decoders busy while other photos are read or flushed. After a failure it starts no more, and throws
 * once the rest have ended.
 */
export async function forEachPhoto<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  await pLimit(2 * decoders.concurrency).map(items, async (item) => {
    if (failures.length === 0) await work(item).catch((error: unknown) => failures.push(error));
  });
  if (failures.length > 0) throw failures[0];
}
