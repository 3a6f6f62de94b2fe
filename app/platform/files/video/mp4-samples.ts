// Where the pictures and the sound are in an MP4 file. The layouts are those of ISO/IEC 14496-12.
import { findBoxes, numberAt, type Box, type Span } from "./mp4-boxes";

type Run = [start: number, length: number];

/** Only video and audio samples. Phones, action cameras and drones log their position in other tracks. */
export function* playedRuns(file: Buffer): Generator<Run> {
  const whole = { body: 0, end: file.length };
  const played = new Set<number>();
  for (const track of findBoxes(file, whole, "moov", "trak")) {
    const [header] = findBoxes(file, track, "tkhd");
    const [handler] = findBoxes(file, track, "mdia", "hdlr");
    const [table] = findBoxes(file, track, "mdia", "minf", "stbl");
    const kind = handler && file.toString("latin1", handler.body + 8, handler.body + 12);
    if (!header || !table || (kind !== "vide" && kind !== "soun")) continue;
    played.add(numberAt(file, header.body + (file[header.body] === 1 ? 20 : 12)));
    yield* chunksOf(file, table);
  }

  const usualSizes = new Map<number, number>();
  for (const { body } of findBoxes(file, whole, "moov", "mvex", "trex"))
    usualSizes.set(numberAt(file, body + 4), numberAt(file, body + 16));
  for (const fragment of findBoxes(file, whole, "moof")) {
    for (const [track, run] of runsOf(file, fragment, usualSizes)) if (played.has(track)) yield run;
  }
}

function* chunksOf(file: Buffer, table: Span): Generator<Run> {
  const [offsets] = [...findBoxes(file, table, "stco"), ...findBoxes(file, table, "co64")];
  const [sizes] = [...findBoxes(file, table, "stsz"), ...findBoxes(file, table, "stz2")];
  const [groups] = findBoxes(file, table, "stsc");
  if (!offsets || !sizes || !groups) return;

  const width = offsets.type === "co64" ? 8 : 4;
  let group = groups.body + 8;
  let sample = 0;
  for (let chunk = 1, at = offsets.body + 8; at + width <= offsets.end; chunk++, at += width) {
    if (group + 24 <= groups.end && numberAt(file, group + 12) <= chunk) group += 12;
    const count = numberAt(file, group + 4);
    yield [numberAt(file, at, width), sizeOfSamples(file, sizes, sample, count)];
    sample += count;
  }
}

function sizeOfSamples(file: Buffer, { type, body, end }: Box, first: number, count: number): number {
  const stated = numberAt(file, body + 4);
  if (type === "stsz" && stated > 0) return stated * count;
  const width = type === "stsz" ? 4 : stated === 16 ? 2 : 1;
  return sum(file, { body: body + 12 + first * width, end }, count, width, width);
}

function* runsOf(file: Buffer, fragment: Box, usualSizes: Map<number, number>): Generator<[number, Run]> {
  let next = fragment.start;
  for (const part of findBoxes(file, fragment, "traf")) {
    const [header] = findBoxes(file, part, "tfhd");
    if (!header) continue;
    const flags = numberAt(file, header.body);
    const track = numberAt(file, header.body + 4);
    const base = flags & 0x1 ? numberAt(file, header.body + 8, 8) : flags & 0x20000 ? fragment.start : next;
    const sizeAt = header.body + 8 + 2 * bytesFor(flags, 0x1) + bytesFor(flags, 0x2, 0x8);
    const usualSize = flags & 0x10 ? numberAt(file, sizeAt) : (usualSizes.get(track) ?? 0);

    next = base;
    for (const { body, end } of findBoxes(file, part, "trun")) {
      const fields = numberAt(file, body);
      const count = numberAt(file, body + 4);
      // The offset is signed.
      const start = fields & 0x1 ? base + (numberAt(file, body + 8) | 0) : next;
      const sizes = { body: body + 8 + bytesFor(fields, 0x1, 0x4, 0x100), end };
      const step = bytesFor(fields, 0x100, 0x200, 0x400, 0x800);
      const length = fields & 0x200 ? sum(file, sizes, count, 4, step) : usualSize * count;
      yield [track, [start, length]];
      next = start + length;
    }
  }
}

/** Each flag that is set adds a field of four bytes. */
function bytesFor(flags: number, ...fields: number[]): number {
  return 4 * fields.filter((field) => flags & field).length;
}

function sum(file: Buffer, { body, end }: Span, count: number, width: number, step: number): number {
  const last = Math.min(end, body + count * step);
  let total = 0;
  for (let at = body; at < last; at += step) total += numberAt(file, at, width);
  return total;
}
