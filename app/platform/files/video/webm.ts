// The element ids are Matroska's (RFC 9559).

/** Segment, Info, Tracks, TrackEntry, Cluster, BlockGroup. */
const CONTAINERS = new Set([0x18538067, 0x1549a966, 0x1654ae6b, 0xae, 0x1f43b675, 0xa0]);
const NEEDED = new Set([
  // EBML, SeekHead, Cues, TimestampScale, Duration
  0x1a45dfa3, 0x114d9b74, 0x1c53bb6b, 0x2ad7b1, 0x4489,
  // TrackNumber, TrackUID, TrackType, FlagEnabled, FlagDefault, FlagLacing, DefaultDuration, MaxBlockAdditionID
  0xd7,
  0x73c5, 0x83, 0xb9, 0x88, 0x9c, 0x23e383, 0x55ee,
  // BlockAdditionMapping, CodecID, CodecPrivate, CodecDelay, SeekPreRoll, Video, Audio, ContentEncodings
  0x41e4, 0x86, 0x63a2, 0x56aa, 0x56bb, 0xe0, 0xe1, 0x6d80,
  // Timestamp, BlockAdditions, BlockDuration, ReferenceBlock, DiscardPadding
  0xe7, 0x75a1, 0x9b, 0xfb, 0x75a2,
]);
/** MuxingApp and WritingApp, which a file must have, though they may be empty. */
const EMPTIED = new Set([0x4d80, 0x5741]);
/** SimpleBlock, Block. */
const BLOCKS = new Set([0xa3, 0xa1]);
const TRACK_ENTRY = 0xae;
const TRACK_NUMBER = 0xd7;
const TRACK_TYPE = 0x83;
const VIDEO_AND_AUDIO = [1, 2];
const VOID = 0xec;

interface Element {
  id: number;
  start: number;
  /** Where its header ends. */
  body: number;
  end: number;
}

/** Copies only what playback needs into a zeroed buffer of the same length, so that all offsets stay valid. */
export function stripWebm(file: Buffer): Buffer {
  const bare = Buffer.alloc(file.length);
  const played = new Set<number>();
  let track = { number: 0, type: 0 };
  for (const { id, start, body, end } of elementsOf(file)) {
    if (id === TRACK_ENTRY) track = { number: 0, type: 0 };
    if (id === TRACK_NUMBER) track.number = numberIn(file, body, end);
    if (id === TRACK_TYPE) track.type = numberIn(file, body, end);
    if (VIDEO_AND_AUDIO.includes(track.type)) played.add(track.number);

    const isNeeded = BLOCKS.has(id) ? played.has(varintAt(file, body)) : NEEDED.has(id);
    if (isNeeded) file.copy(bare, start, start, end);
    else if (CONTAINERS.has(id) || EMPTIED.has(id)) file.copy(bare, start, start, body);
    else writeVoid(bare, start, end);
  }
  return bare;
}

/** Steps into a container without reading its size, which a live recording leaves unknown. */
function* elementsOf(file: Buffer): Generator<Element> {
  for (let start = 0; start < file.length;) {
    const sizeAt = start + widthAt(file, start);
    const body = sizeAt + widthAt(file, sizeAt);
    if (sizeAt - start > 4 || body - sizeAt > 8 || body > file.length) return;
    const id = numberIn(file, start, sizeAt);
    const end = CONTAINERS.has(id) ? body : Math.min(file.length, body + varintAt(file, sizeAt));
    yield { id, start, body, end };
    start = end;
  }
}

/** A variable-length number has one more byte than it has leading zero bits. */
function widthAt(file: Buffer, at: number): number {
  return Math.clz32(file[at] ?? 0) - 23;
}

function varintAt(file: Buffer, at: number): number {
  const width = widthAt(file, at);
  return numberIn(file, at + 1, at + width, (file[at] ?? 0) & (0xff >> width));
}

function numberIn(file: Buffer, start: number, end: number, high = 0): number {
  let number = high;
  for (let at = start; at < end; at++) number = number * 256 + (file[at] ?? 0);
  return number;
}

function writeVoid(bare: Buffer, start: number, end: number): void {
  const width = Math.min(4, end - start - 1);
  bare[start] = VOID;
  bare.writeUIntBE(2 ** (7 * width) + end - start - 1 - width, start + 1, width);
}
