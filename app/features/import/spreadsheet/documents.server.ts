import {
  hasSameName,
  MAX_DOCUMENT_TITLE,
  MAX_DOCUMENTS,
  type NamedFile,
} from "~/features/catalogue/documents/document";
import type { ProductDocument } from "~/features/catalogue/products/product";
import { documentsNamed } from "~/features/import/documents/queries.server";
import { documentFormatOf, documentName } from "~/lib/document";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { inspectDocument, storeDocument } from "~/platform/files/documents.server";
import { Refusal } from "~/platform/refusal";
import type { SheetRow } from "./columns";
import { filesNamed, isWebAddress, listFiles, type Listing } from "./folder.server";

const SHOWN_NAMES = 3;

/** What a name in the Belgeler column stands for. `source` is its place in the folder. */
type Found = (NamedFile & { source?: string }) | { problem: string; mayBeStored?: true };

/** The files that a sheet names: in the folder, or else stored under that name. */
export class SheetDocuments {
  private readonly skipped = new Set<string>();

  private constructor(
    private readonly found: Map<string, Found>,
    private readonly skipsMissing: boolean,
  ) {}

  /** Stores nothing. With `skipsMissing`, a name without a file is dropped from its row instead of making it invalid. */
  static async find(
    app: App,
    rows: SheetRow[],
    folder: string | undefined,
    skipsMissing = false,
  ): Promise<SheetDocuments> {
    const names = new Set(
      rows.flatMap(({ values }) => values.documents ?? []).map(({ fileName }) => fileName),
    );
    const listing = folder === undefined || names.size === 0 ? null : await listFiles(folder);
    const found = new Map<string, Found>();
    for (const name of names) {
      try {
        found.set(name, await findOne(app, name, listing));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        found.set(name, { problem: error.message });
      }
    }
    return new SheetDocuments(found, skipsMissing);
  }

  /** The product's list after a cell. One whose files are all skipped keeps the stored list. */
  resolve(
    written: ProductDocument[],
    own: ProductDocument[],
  ): { documents: ProductDocument[]; problems: string[] } {
    const documents: ProductDocument[] = [];
    const problems: string[] = [];
    for (const { fileName: name, title } of written) {
      const found = this.found.get(name) ?? { problem: t("sheet:documents.missing") };
      const named = { fileId: "", fileName: documentName(name) };
      const held = own.find((each) => hasSameName(each, named));
      // Products may have different files under one name, and then each keeps its own.
      const file = "problem" in found ? found.mayBeStored && held : found.source ? found : (held ?? found);
      if (file) {
        const twin = documents.find((each) => hasSameName(each, file));
        if (!twin) documents.push({ fileId: file.fileId, fileName: (held ?? file).fileName, title });
        else if (twin.fileId !== file.fileId)
          problems.push(t("sheet:documents.sameName", { name: file.fileName }));
      } else if (this.skipsMissing) this.skipped.add(name);
      else if ("problem" in found) problems.push(`${name}: ${found.problem}`);
      if (title.length > MAX_DOCUMENT_TITLE)
        problems.push(t("sheet:documents.longTitle", { name, max: MAX_DOCUMENT_TITLE }));
    }
    if (documents.length > MAX_DOCUMENTS) problems.push(t("sheet:documents.tooMany", { max: MAX_DOCUMENTS }));
    return { documents: documents.length === 0 && written.length > 0 ? own : documents, problems };
  }

  /** About the names that `resolve` has dropped. */
  notes(): string[] {
    const { size } = this.skipped;
    const names = [...this.skipped].slice(0, SHOWN_NAMES).join(", ") + (size > SHOWN_NAMES ? ", …" : "");
    return size > 0 ? [t("sheet:documents.skipped", { total: formatNumber(size), names })] : [];
  }

  /** Copies from the folder the files that `used` needs. */
  async store(app: App, used: ProductDocument[]): Promise<void> {
    const ids = new Set(used.map(({ fileId }) => fileId));
    for (const file of this.found.values())
      if ("fileId" in file && file.source && ids.delete(file.fileId))
        await storeDocument(app, file.source, file.fileName);
  }
}

export function formatDocuments(documents: ProductDocument[]): string[] {
  return documents.map(({ fileName, title }) => (title ? `${fileName}|${title}` : fileName));
}

async function findOne(app: App, written: string, listing: Listing | null): Promise<Found> {
  if (isWebAddress(written)) return { problem: t("sheet:documents.webAddress") };
  const fileName = documentName(written);
  if (!documentFormatOf(fileName)) return { problem: t("admin:documents.refusals.type") };
  const [source, ...others] = listing ? filesNamed(listing, written) : [];
  if (others.length > 0) return { problem: t("sheet:images.several") };
  if (source) return { fileId: (await inspectDocument(source, fileName)).id, fileName, source };

  // "SND-101/çizim.pdf" is not the "çizim.pdf" that another product has.
  const [stored, ...namesakes] = /[/\\]/.test(written) ? [] : await documentsNamed(app.db.read, fileName);
  if (stored && namesakes.length === 0) return { fileId: stored.fileId, fileName: stored.fileName };
  const problem = stored ? "namesakes" : listing ? "missing" : "noFolder";
  return { problem: t(`sheet:documents.${problem}`), mayBeStored: true };
}
