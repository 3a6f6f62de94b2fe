import "~/locales/attachment-texts.client";
import { documentName, formatFileSize, MAX_DOCUMENT_NAME } from "~/lib/document";
import { t } from "~/locales/translate";

/** In one form. */
export const MAX_FILES = 5;
export const MAX_MEGABYTES = 20;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export const FILES_FIELD = "files";
/** Names a file that came with an earlier try of the form. */
export const KEPT_FIELD = "kept_file";

/** No web pages, SVG, programs, or Office formats that are meant for macros. */
export const EXTENSIONS = [
  "pdf jpg jpeg png webp gif heic heif avif tif tiff bmp",
  "dwg dxf dwf skp 3ds obj fbx step stp rfa rvt ifc",
  "xlsx xls ods csv docx doc odt rtf txt pptx ppt numbers pages zip rar 7z",
].flatMap((group) => group.split(" ").map((extension) => `.${extension}`));

export interface NamedFile {
  name: string;
  bytes: number;
  /** There was no room for it, so only its name was kept. */
  isLeftOut: boolean;
}

export interface Attachment extends NamedFile {
  id: number;
  /** The buyer's `own`, or else the seller's: `shown` to the buyer, `waiting` for the first offer, or `hidden`. */
  reach: "own" | "shown" | "waiting" | "hidden";
}

type Problem = "type" | "large" | "empty" | "many" | "gone";

export function problemText(problem: Problem, name: string): string {
  return t(`attachments:problems.${problem}`, { name, max: MAX_FILES, megabytes: MAX_MEGABYTES });
}

/** What keeps a file from joining `taken` others. */
export function problemOf(name: string, bytes: number, taken: number): Problem | null {
  if (!EXTENSIONS.includes(extensionOf(name).toLowerCase())) return "type";
  if (bytes > MAX_BYTES) return "large";
  if (bytes === 0) return "empty";
  return taken >= MAX_FILES ? "many" : null;
}

/** Safe to save and to show, and none of `others`: a phone calls every photo image.jpg. */
export function attachmentName(sent: string, others: string[] = []): string {
  const clean = documentName(sent.replace(/\p{Cf}/gu, ""));
  const extension = extensionOf(clean);
  const stem = Array.from(clean.slice(0, clean.length - extension.length));
  // The suffix is within the limit too, so that a name which comes back with a form stays as it is.
  const named = (suffix: string): string =>
    stem.slice(0, MAX_DOCUMENT_NAME - suffix.length).join("") + suffix + extension;
  let name = named("");
  for (let copy = 2; others.includes(name); copy++) name = named(` (${copy})`);
  return name;
}

export function sizeText({ bytes, isLeftOut }: NamedFile): string {
  return isLeftOut ? t("attachments:notTaken") : formatFileSize(bytes);
}

function extensionOf(name: string): string {
  return /\.\w{1,8}$/.exec(name)?.[0] ?? "";
}
