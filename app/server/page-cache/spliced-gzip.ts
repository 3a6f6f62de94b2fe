import { constants, crc32, deflateRawSync } from "node:zlib";

/** A stretch of a page that differs between visitors. With a `size` it is padded to that many bytes. */
export interface Gap<Input> {
  fill: (input: Input) => string;
  size?: number;
}

interface Packed {
  deflated: Buffer;
  size: number;
  /** The checksum after this part is linear in the one before it: `crc`, changed by `crcByBit` for each bit that is set. */
  crc: number;
  crcByBit: Int32Array;
}

const HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255]);
const LAST_BLOCK = Buffer.from([3, 0]);
const SPACE = 0x20;
const WINDOW = 32 * 1024;
const STORED_HEADER_BYTES = 5;
// UTF-8 has no such byte, so nothing after a gap is packed as a copy of what is in it.
const NEVER_MATCHED = 0xff;

/**
 * Compresses a page's fixed parts once. The function that it gives joins them, with the gaps left uncompressed, into
 * one gzip stream, which takes a twentieth of the time of compressing the page again.
 */
export function spliceable<Input>(parts: (string | Gap<Input>)[]): (input: Input) => Buffer {
  let before = Buffer.alloc(0);
  // `crc32` of an empty buffer ignores its seed, so empty parts are left out.
  const prepared = parts
    .filter((part) => part !== "")
    .map((part): Packed | Gap<Input> => {
      if (typeof part !== "string") {
        // A copy is found by its distance, which is unknown across a gap of no fixed size.
        before = part.size
          ? Buffer.concat([before, Buffer.alloc(part.size, NEVER_MATCHED)])
          : Buffer.alloc(0);
        return part;
      }
      const bytes = Buffer.from(part);
      const deflated = deflateRawSync(bytes, {
        dictionary: before.subarray(-WINDOW),
        finishFlush: constants.Z_SYNC_FLUSH,
      });
      before = Buffer.concat([before.subarray(-WINDOW), bytes]);
      const crc = crc32(bytes);
      const crcByBit = Int32Array.from({ length: 32 }, (_, bit) => crc32(bytes, 2 ** bit) ^ crc);
      // A copy, because zlib gives a slice of a larger buffer.
      return { deflated: Buffer.from(deflated), size: bytes.length, crc, crcByBit };
    });

  return (input) => {
    const chunks: Buffer[] = [HEADER];
    let [crc, total] = [0, 0];
    for (const part of prepared) {
      if ("deflated" in part) {
        chunks.push(part.deflated);
        crc = crcAfter(part, crc);
        total += part.size;
        continue;
      }
      const block = storedBlock(part.fill(input), part.size);
      chunks.push(block);
      if (block.length > STORED_HEADER_BYTES) crc = crc32(block.subarray(STORED_HEADER_BYTES), crc);
      total += block.length - STORED_HEADER_BYTES;
    }
    const trailer = Buffer.allocUnsafe(8);
    trailer.writeUInt32LE(total, trailer.writeUInt32LE(crc));
    return Buffer.concat([...chunks, LAST_BLOCK, trailer]);
  };
}

function crcAfter({ crc, crcByBit }: Packed, before: number): number {
  let after = crc;
  for (let bit = 0; bit < 32; bit++) if ((before >>> bit) & 1) after ^= crcByBit[bit] ?? 0;
  return after >>> 0;
}

function storedBlock(text: string, size = Buffer.byteLength(text)): Buffer {
  const block = Buffer.allocUnsafe(STORED_HEADER_BYTES + size);
  block.writeUInt16LE(~size & 0xffff, block.writeUInt16LE(size, block.writeUInt8(0)));
  return block.fill(SPACE, STORED_HEADER_BYTES + block.write(text, STORED_HEADER_BYTES));
}
