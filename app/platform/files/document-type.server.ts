import type { DocumentFormat } from "~/lib/document";
import { readHead } from "./store.server";

const HEAD_BYTES = 4096;

/**
 * Web pages, scripts and programs. Images and videos too: a file's id is its hash, so the same bytes must never be
 * stored as two kinds.
 */
const FOREIGN = /^(\s*<|#!|MZ|.ELF|\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp|.E\xdf\xa3|OggS)/s;

/** Each admits every version of its format, since a refusal leaves the owner no way round. */
const SIGNATURES: Record<DocumentFormat, RegExp> = {
  // Readers allow a kilobyte of anything before the header.
  pdf: /^.{0,1024}%PDF-/s,
  dwg: /^(AC\d|MC0\.)/,
  // The text form begins with a group code on a line of its own.
  dxf: /^(AutoCAD Binary DXF|\s*\d{1,3}[ \t]*[\r\n])/,
  // From SketchUp 2021 on, a ZIP archive follows this header.
  skp: /^(.{0,8}SketchUp|PK)/s,
  "3ds": /^MM/,
  obj: /^[ \t]*(#|(mtllib|usemtl|[ogsv]|v[ntp])\s)/m,
  fbx: /^(Kaydara FBX|\s*(;|FBXHeaderExtension))/,
  step: /^\s*\/\*|ISO-10303-21/i,
  // A compound file, as Office's older formats are.
  rfa: /^\xd0\xcf.\xe0\xa1\xb1/s,
  zip: /^PK/,
};

export async function looksLike(file: string, format: DocumentFormat): Promise<boolean> {
  const head = await readHead(file, HEAD_BYTES);
  // Without a byte order mark, and with UTF-16 narrowed to its letters.
  const text = head.replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, "").replaceAll("\0", "");
  return !FOREIGN.test(head) && !FOREIGN.test(text) && SIGNATURES[format].test(text);
}
