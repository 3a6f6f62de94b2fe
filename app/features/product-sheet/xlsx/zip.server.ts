import { crc32, inflateRawSync } from "node:zlib";
import { pastLimit, SHEET_LIMITS } from "~/features/product-sheet/limits";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

const IN_ZIP64_FIELD = 0xffffffff;

export interface Zip {
  /** In lower case, as a workbook's part names ignore case. */
  names: string[];
  read(name: string): Buffer;
}

interface Entry {
  size: number;
  packedSize: number;
  offset: number;
  isStored: boolean;
  checksum: number;
}

export function damaged(): Refusal {
  return new Refusal(t("sheet:file.damaged"));
}

/** Unpacks only what is asked for. A part that outgrows its declared size is stopped there, and refused. */
export function openZip(bytes: Buffer): Zip {
  const entries = orDamaged(() => readDirectory(bytes));
  const counted = new Set<Entry>();
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    read(name) {
      const entry = entries.get(name.toLowerCase());
      if (!entry) throw damaged();
      if (!counted.has(entry)) unpacked += entry.size;
      counted.add(entry);
      if (unpacked > SHEET_LIMITS.unpackedBytes) throw pastLimit("unpackedBytes");
      return orDamaged(() => unpack(bytes, entry));
    },
  };
}

function readDirectory(bytes: Buffer): Map<string, Entry> {
  const end = bytes.lastIndexOf("PK\x05\x06", undefined, "latin1");
  let at = bytes.readUInt32LE(end < 0 ? -1 : end + 16);
  if (at === IN_ZIP64_FIELD) at = readLong(bytes, readLong(bytes, end - 12) + 48);

  const entries = new Map<string, Entry>();
  while (bytes.toString("latin1", at, at + 4) === "PK\x01\x02") {
    const nameEnd = at + 46 + bytes.readUInt16LE(at + 28);
    const extraEnd = nameEnd + bytes.readUInt16LE(at + 30);
    const longs = zip64Values(bytes.subarray(nameEnd, extraEnd));
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42]
      .map((field) => bytes.readUInt32LE(at + field))
      .map((value) => (value === IN_ZIP64_FIELD ? (longs.shift() ?? value) : value));
    const name = bytes.toString("utf8", at + 46, nameEnd);
    entries.set(name.replaceAll("\\", "/").toLowerCase(), {
      size,
      packedSize,
      offset,
      isStored: bytes.readUInt16LE(at + 10) === 0,
      checksum: bytes.readUInt32LE(at + 16),
    });
    at = extraEnd + bytes.readUInt16LE(at + 32);
  }
  return entries;
}

function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const length = Math.min(3, extra.readUInt16LE(at + 2) >> 3);
    return Array.from({ length }, (_, index) => readLong(extra, at + 4 + index * 8));
  }
  return [];
}

function readLong(bytes: Buffer, at: number): number {
  return Number(bytes.readBigUInt64LE(at));
}

function unpack(bytes: Buffer, { size, packedSize, offset, isStored, checksum }: Entry): Buffer {
  const start = offset + 30 + bytes.readUInt16LE(offset + 26) + bytes.readUInt16LE(offset + 28);
  const packed = bytes.subarray(start, start + packedSize);
  // One chunk of the whole size spares zlib a second copy.
  const part = isStored
    ? packed
    : inflateRawSync(packed, { chunkSize: size + 64, maxOutputLength: size + 1 });
  if (part.length !== size || crc32(part) !== checksum) throw damaged();
  return part;
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw damaged();
  }
}
