import type { ImageKind } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { readHead } from "./store.server";

/** Decides by the first bytes, never the name, and lets no other format reach the decoder. */
export async function assertSupportedImage(file: string, kind: ImageKind): Promise<void> {
  const head = await readHead(file);
  if (head === "") throw new Refusal(t("admin:images.empty"));
  const isJpegOrPng = head.startsWith("\xff\xd8\xff") || head.startsWith("\x89PNG");
  if (isJpegOrPng || /^(GIF8[79]a|RIFF.{4}WEBP)/s.test(head)) return;

  const isAvif = /^.{4}ftyp.*avi[fs]/s.test(head);
  if (!isAvif && /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s.test(head)) return;
  if (kind === "slide") throw new Refusal(t("admin:images.notSlideImage"));
  const isOtherImage = isAvif || /^(BM|II\*|MM.\*)|<svg|<\?xml/s.test(head);
  throw new Refusal(t(isOtherImage ? "admin:images.unsupported" : "admin:images.notImage"));
}
