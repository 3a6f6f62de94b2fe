import { stat } from "node:fs/promises";
import path from "node:path";
import {
  DOCUMENT_MAX_BYTES,
  DOCUMENT_MAX_MEGABYTES,
  documentFormatOf,
  MAX_DOCUMENT_NAME,
  type DocumentFormat,
} from "~/lib/document";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { looksLike } from "./document-type.server";
import { copyFlushed, fileIdOf, storeFile } from "./store.server";

/** In its folder. It has no extension, so nothing that serves the folder can take it for a page or a picture. */
export const DOCUMENT_FILE = "document";

interface Inspected {
  id: string;
  documentFormat: DocumentFormat;
  documentBytes: number;
}

/** Validates a document without storing it. `name` gives its format. */
export async function inspectDocument(file: string, name: string): Promise<Inspected> {
  const documentFormat = documentFormatOf(name);
  if (!documentFormat) throw new Refusal(t("admin:documents.refusals.type"));
  if (name.length > MAX_DOCUMENT_NAME)
    throw new Refusal(t("admin:documents.refusals.longName", { max: MAX_DOCUMENT_NAME }));
  const { size } = await stat(file);
  if (size === 0) throw new Refusal(t("admin:documents.refusals.empty"));
  if (size > DOCUMENT_MAX_BYTES)
    throw new Refusal(t("admin:documents.refusals.tooLarge", { megabytes: DOCUMENT_MAX_MEGABYTES }));
  if (!(await looksLike(file, documentFormat)))
    throw new Refusal(t("admin:documents.refusals.content", { format: documentFormat.toUpperCase() }));
  return { id: await fileIdOf(file), documentFormat, documentBytes: size };
}

/** Stores a document unchanged, and gives its id. */
export async function storeDocument(app: App, file: string, name: string): Promise<string> {
  const row = await inspectDocument(file, name);
  await storeFile(app, { ...row, width: 0, height: 0, widths: "[]" }, (folder) =>
    copyFlushed(file, path.join(folder, DOCUMENT_FILE)),
  );
  return row.id;
}
