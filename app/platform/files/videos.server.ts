import { stat } from "node:fs/promises";
import path from "node:path";
import type { Reader } from "@database/connection";
import { VIDEO_MAX_BYTES, videoIdOf, videoName, type VideoFormat } from "~/lib/video";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { copyFlushed, fileIdOf, readHead, storeFile } from "./store.server";

const SIGNATURES: [VideoFormat, RegExp][] = [
  // HEIC photos, QuickTime films and M4A sound start with the same box, under other brands.
  ["mp4", /^.{4}ftyp(iso[m2-9]|mp4[12]|avc1|M4V |dash|MSNV|XAVC)/s],
  ["webm", /^.E\xdf\xa3.*webm/s],
];

const ADVISED: ["quickTime" | "ogg", RegExp][] = [
  ["quickTime", /^.{4}(ftypqt {2}|moov|mdat|wide)/s],
  ["ogg", /^OggS/],
];

/** Stores a video unchanged and returns its name. Visitors get the copy that `withoutMetadata` makes. */
export async function storeVideo(app: App, file: string): Promise<string> {
  if ((await stat(file)).size > VIDEO_MAX_BYTES) throw new Refusal(t("admin:videos.tooLarge"));
  const head = await readHead(file);
  const [videoFormat] = SIGNATURES.find(([, signature]) => signature.test(head)) ?? [];
  if (!videoFormat) {
    const [kind = "other"] = ADVISED.find(([, signature]) => signature.test(head)) ?? [];
    throw new Refusal(t(`admin:videos.unsupported.${kind}`));
  }

  const id = await fileIdOf(file);
  await storeFile(app, { id, videoFormat, width: 0, height: 0, widths: "[]" }, (folder) =>
    copyFlushed(file, path.join(folder, `video.${videoFormat}`)),
  );
  return videoName(id, videoFormat);
}

export async function isStoredVideo(db: Reader, name: string): Promise<boolean> {
  const row = await db
    .selectFrom("files")
    .select(["id", "videoFormat"])
    .where("id", "=", videoIdOf(name))
    .executeTakeFirst();
  return Boolean(row?.videoFormat && videoName(row.id, row.videoFormat) === name);
}
