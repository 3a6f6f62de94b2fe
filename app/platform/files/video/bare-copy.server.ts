import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import pLimit from "p-limit";
import type { VideoFormat } from "~/lib/video";
import type { App } from "~/platform/app.server";
import { withStagingPath } from "~/platform/files/store.server";
import { stripMp4 } from "./mp4";
import { stripOgg } from "./ogg";
import { stripWebm } from "./webm";

const STRIP: Record<VideoFormat, (file: Buffer) => Buffer> = {
  mp4: stripMp4,
  webm: stripWebm,
  ogv: stripOgg,
};

// A video is held in memory twice while it is copied.
const oneAtATime = pLimit(1);

/**
 * The path, in the uploads folder, of a video without its metadata; null when there is no such video. The copy is made
 * at its first request, so it makes no difference which version stored the video, or whether a restore did.
 */
export async function withoutMetadata(app: App, id: string, format: VideoFormat): Promise<string | null> {
  const name = path.join(id, `bare.${format}`);
  const copy = path.join(app.uploadsDir, name);
  if (existsSync(copy)) return name;
  const original = path.join(app.uploadsDir, id, `video.${format}`);
  if (!existsSync(original)) return null;

  await oneAtATime(async () => {
    if (existsSync(copy)) return;
    await withStagingPath(app, async (draft) => {
      await writeFile(draft, STRIP[format](await readFile(original)), { flush: true });
      await rename(draft, copy);
    });
  });
  return name;
}
