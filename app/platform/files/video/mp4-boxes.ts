export interface Box {
  type: string;
  start: number;
  /** Where its header ends. */
  body: number;
  end: number;
}

export type Span = Pick<Box, "body" | "end">;

/** A big-endian number, or 0 past the end of a file that was cut short. */
export function numberAt(file: Buffer, at: number, bytes = 4): number {
  if (at + bytes > file.length) return 0;
  return bytes === 8 ? Number(file.readBigUInt64BE(at)) : file.readUIntBE(at, bytes);
}

export function* boxesIn(file: Buffer, parent: Span): Generator<Box> {
  for (let start = parent.body; start + 8 <= parent.end;) {
    const stated = numberAt(file, start);
    const body = start + (stated === 1 ? 16 : 8);
    const size = stated === 1 ? numberAt(file, start + 8, 8) : stated || parent.end - start;
    const end = Math.min(start + size, parent.end);
    if (end < body) return;
    yield { type: file.toString("latin1", start + 4, start + 8), start, body, end };
    start = end;
  }
}

export function* findBoxes(file: Buffer, parent: Span, ...[type, ...rest]: string[]): Generator<Box> {
  for (const box of boxesIn(file, parent)) {
    if (box.type !== type) continue;
    if (rest.length === 0) yield box;
    else yield* findBoxes(file, box, ...rest);
  }
}
