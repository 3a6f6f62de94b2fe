import { open } from "node:fs/promises";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

/** Decides by the first bytes, never the name, and lets no other format reach the decoder. */
export async function assertSupportedImage(file: string): Promise<void> {
  const head = await readHead(file);
  if (head === "") throw new Refusal(t("admin:images.empty"));
  const isJpegOrPng = head.startsWith("\xff\xd8\xff") || head.startsWith("\x89PNG");
  if (isJpegOrPng || /^(GIF8[79]a|RIFF.{4}WEBP)/s.test(head)) return;

  const isAvif = /^.{4}ftyp.*avi[fs]/s.test(head);
  if (!isAvif && /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s.test(head)) throw new Refusal(t("admin:images.heic"));
  const isOtherImage = isAvif || /^(BM|II\*|MM.\*)|<svg|<\?xml/s.test(head);
  throw new Refusal(t(isOtherImage ? "admin:images.unsupported" : "admin:images.notImage"));
}

async function readHead(file: string): Promise<string> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(64), 0, 64, 0);
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await handle.close();
  }
}
