import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

const ENCRYPTED_STREAM = Buffer.from("EncryptedPackage", "utf16le");

/** Detects the type from the bytes, because some programs save HTML as `.xls` and people rename files. */
export function containerOf(bytes: Buffer): "zip" | "text" {
  const head = bytes.toString("latin1", 0, 1024);
  if (head.startsWith("PK\x03\x04")) return "zip";
  if (head.startsWith("\xd0\xcf\x11\xe0"))
    throw new Refusal(t(bytes.includes(ENCRYPTED_STREAM) ? "sheet:file.password" : "sheet:file.oldExcel"));
  if (head.startsWith("%PDF")) throw new Refusal(t("sheet:file.pdf"));
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|RIFF|Rar!|7z\xbc|\{\\rtf|\s*(\{|\[\s*\{)\s*")/.test(head))
    throw new Refusal(t("sheet:file.wrongType"));
  return "text";
}
