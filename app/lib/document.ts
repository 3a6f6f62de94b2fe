import { formatNumber } from "./numbers";
import { cleanLine } from "./turkish-text";

export const DOCUMENT_MAX_MEGABYTES = 100;
export const DOCUMENT_MAX_BYTES = DOCUMENT_MAX_MEGABYTES * 1024 * 1024;
export const MAX_DOCUMENT_NAME = 150;

const FORMATS = ["pdf", "dwg", "dxf", "skp", "3ds", "obj", "fbx", "step", "rfa", "zip"] as const;
export type DocumentFormat = (typeof FORMATS)[number];

export const DOCUMENT_EXTENSIONS = [...FORMATS, "stp"].map((extension) => `.${extension}`);

export function documentFormatOf(fileName: string): DocumentFormat | undefined {
  const extension = /.\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase();
  return extension === "stp" ? "step" : FORMATS.find((format) => format === extension);
}

/** Without its folder, and without the characters that Windows cannot save or a sheet's cell cannot hold. */
export function documentName(fileName: string): string {
  return cleanLine(fileName.replace(/^.*[/\\]/s, "")).replace(/[:*?"<>|]/g, "-");
}

export function withoutExtension(fileName: string): string {
  return fileName.replace(/\.\w+$/, "").trim();
}

export function documentUrl({ fileId, fileName }: { fileId: string; fileName: string }): string {
  return `/uploads/${fileId}/${encodeURIComponent(fileName)}`;
}

/** Such as `DWG · 2,4 MB`. */
export function describeDocument(fileName: string, bytes: number): string {
  return `${documentFormatOf(fileName)?.toUpperCase()} · ${formatFileSize(bytes)}`;
}

export function formatFileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${formatNumber(Math.round(kilobytes / 102.4) / 10)} MB`;
}
