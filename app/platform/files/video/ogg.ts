// Pages are as in RFC 3533.
const HEADER = 27;
const SERIAL_AT = 14;
const CHECKSUM_AT = 22;

/** An empty comment header (the second packet) for each codec, keyed by the stream's first bytes. */
const BLANK_COMMENTS = Object.entries({
  "\x80theora": "\x81theora",
  "\x01vorbis": "\x03vorbis\0\0\0\0\0\0\0\0\x01",
  OpusHead: "OpusTags",
});

interface Stream {
  packet: number;
  /** Written at the start of that packet, and zeros after it. */
  comments: string;
}

/** Keeps the pages of pictures and sound, with their comments blanked. */
export function stripOgg(file: Buffer): Buffer {
  const streams = new Map<number, Stream>();
  const kept: Buffer[] = [];
  for (let start = 0; file.toString("latin1", start, start + 4) === "OggS";) {
    const body = HEADER + (file[start + HEADER - 1] ?? 0);
    const segments = file.subarray(start + HEADER, start + body);
    const end = segments.reduce((total, length) => total + length, start + body);
    if (end > file.length) break;
    const page = Buffer.from(file.subarray(start, end));
    start = end;

    const serial = page.readUInt32LE(SERIAL_AT);
    const opening = page.toString("latin1", body, body + 8);
    const [, comments] = BLANK_COMMENTS.find(([codec]) => opening.startsWith(codec)) ?? [];
    if (comments && !streams.has(serial)) streams.set(serial, { packet: 0, comments });
    const stream = streams.get(serial);
    if (!stream) continue;
    if (stream.packet <= 1) blankComments(page, segments, stream);
    kept.push(page);
  }
  return Buffer.concat(kept);
}

function blankComments(page: Buffer, segments: Buffer, stream: Stream): void {
  let at = HEADER + segments.length;
  for (const length of segments) {
    if (stream.packet === 1) {
      page.fill(0, at, at + length).write(stream.comments, at, length, "latin1");
      stream.comments = "";
    }
    if (length < 255) stream.packet++;
    at += length;
  }
  page.writeUInt32LE(0, CHECKSUM_AT);
  page.writeUInt32LE(checksumOf(page), CHECKSUM_AT);
}

/** Not zlib's CRC-32, which reflects its bits. */
function checksumOf(page: Buffer): number {
  let sum = 0;
  for (const byte of page) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  return sum >>> 0;
}
