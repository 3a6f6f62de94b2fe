import { crc32 } from "node:zlib";
import { fromBufferPromise, type Entry, type ZipFile } from "yauzl";
import { pastLimit, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

export interface Zip {
  /** In lower case, as a workbook's part names ignore case. */
  names: Set<string>;
  read(name: string, limit?: "unpackedBytes" | "pictureBytes"): Promise<Buffer>;
}

export function damaged(): Refusal {
  return new Refusal(t("sheet:file.damaged"));
}

/** Unpacks only what is asked for. A part that outgrows its declared size is stopped there, and refused. */
export async function openZip(bytes: Buffer, unpackedBytes = SHEET_LIMITS.unpackedBytes): Promise<Zip> {
  // With decoded names yauzl refuses a leading slash, which XlsxWriter writes and Excel accepts.
  const file = await orDamaged(fromBufferPromise(bytes, { decodeStrings: false }));
  if (file.entryCount > SHEET_LIMITS.parts) throw pastLimit("parts");
  const entries = await orDamaged(listEntries(file));
  const limits = { ...SHEET_LIMITS, unpackedBytes };
  const counted = new Set<Entry>();
  const unpacked = { unpackedBytes: 0, pictureBytes: 0 };
  return {
    names: new Set(entries.keys()),
    async read(name, limit = "unpackedBytes") {
      const entry = entries.get(name.toLowerCase());
      if (!entry) throw damaged();
      if (!counted.has(entry)) unpacked[limit] += entry.uncompressedSize;
      counted.add(entry);
      if (unpacked[limit] > limits[limit]) throw pastLimit(limit, limits[limit]);
      const part = await orDamaged(unpack(file, entry));
      if (crc32(part) !== entry.crc32) throw damaged();
      return part;
    },
  };
}

async function listEntries(file: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of file.eachEntry())
    entries.set(String(entry.fileNameRaw).replaceAll("\\", "/").replace(/^\//, "").toLowerCase(), entry);
  return entries;
}

/** Into one buffer of the declared size, which spares a second copy. */
async function unpack(file: ZipFile, entry: Entry): Promise<Buffer> {
  const part = Buffer.alloc(entry.uncompressedSize);
  let length = 0;
  for await (const chunk of await file.openReadStreamPromise(entry))
    length += (chunk as Buffer).copy(part, length);
  return part;
}

function orDamaged<Result>(work: Promise<Result>): Promise<Result> {
  return work.catch(() => Promise.reject(damaged()));
}
