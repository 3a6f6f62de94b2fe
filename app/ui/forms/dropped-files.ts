import { documentFormatOf } from "~/lib/document";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

export type FileKind = "photos" | "documents";

const MAX_FILES = 5000;
// Also kinds that the server refuses, so that the owner hears why they did not arrive.
const IMAGE_NAME = /\.(jpe?g|jfif|png|webp|gif|hei[cf]|avif|tiff?|bmp)$/i;

const KINDS = {
  photos: { texts: "images", isWanted: (name: string) => IMAGE_NAME.test(name) },
  documents: { texts: "documents", isWanted: (name: string) => documentFormatOf(name) !== undefined },
} as const;

/**
 * The dropped files, and those of this kind in dropped folders at any depth, or else why there are none to give. Call it
 * during the drop event: the browser empties `transfer` afterwards.
 */
export async function droppedFiles(
  transfer: DataTransfer,
  kind: FileKind,
): Promise<{ files: File[]; problem?: string }> {
  const { texts } = KINDS[kind];
  const files: File[] = [];
  const folders: FileSystemDirectoryEntry[] = [];
  for (const item of transfer.items) {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory) folders.push(entry as FileSystemDirectoryEntry);
    else if (file) files.push(file);
  }

  try {
    for (const folder of folders) {
      for await (const file of filesIn(folder, kind)) {
        if (files.push(file) > MAX_FILES)
          return {
            files: [],
            problem: t(`admin:${texts}.folder.tooLarge`, { max: formatNumber(MAX_FILES) }),
          };
      }
    }
  } catch {
    return { files: [], problem: t(`admin:${texts}.folder.unreadable`) };
  }
  return folders.length > 0 && files.length === 0
    ? { files, problem: t(`admin:${texts}.folder.empty`) }
    : { files };
}

/** By name. macOS leaves a hidden `._name.jpg` beside each photo that it copies to a memory stick. */
async function* filesIn(folder: FileSystemDirectoryEntry, kind: FileKind): AsyncGenerator<File> {
  const entries = (await entriesOf(folder)).filter(({ name }) => !name.startsWith("."));
  for (const entry of entries.sort((a, b) => compareFileNames(a.name, b.name))) {
    if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, kind);
    else if (KINDS[kind].isWanted(entry.name))
      yield await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
  }
}

/** Chromium gives a hundred at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

const collator = new Intl.Collator("tr", { numeric: true });

/** Without their extensions, so that `SND-101.jpg` comes before `SND-101_2.jpg`. */
export function compareFileNames(a: string, b: string): number {
  return collator.compare(a.replace(/\.\w+$/, ""), b.replace(/\.\w+$/, ""));
}
