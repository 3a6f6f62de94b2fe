import { boxesIn, type Span } from "./mp4-boxes";
import { playedRuns } from "./mp4-samples";

/** The boxes needed for playback, by parent box. A box that is not a key here is copied whole. */
const NEEDED = new Map([
  ["file", ["ftyp", "styp", "moov", "mdat", "moof", "sidx", "mfra"]],
  ["moov", ["mvhd", "trak", "mvex"]],
  ["trak", ["tkhd", "tref", "edts", "mdia"]],
  ["mdia", ["mdhd", "hdlr", "minf"]],
  ["minf", ["vmhd", "smhd", "nmhd", "gmhd", "sthd", "dinf", "stbl"]],
  ["moof", ["mfhd", "traf"]],
  ["traf", ["tfhd", "tfdt", "trun", "sbgp", "sgpd", "sdtp"]],
]);
const DATED = ["mvhd", "tkhd", "mdhd"];
const BEFORE_HANDLER_NAME = 24;

/** Copies only what playback needs into a zeroed buffer of the same length, so that all offsets stay valid. */
export function stripMp4(file: Buffer): Buffer {
  const bare = Buffer.alloc(file.length);
  let left = file.length;
  for (const [start, length] of playedRuns(file)) {
    if (start >= 0 && start < file.length) left -= file.copy(bare, start, start, start + length);
    // Only runs that overlap add up to more than the file, and copying those could take hours.
    if (left < 0) break;
  }
  copyBoxes(file, bare, "file", { body: 0, end: file.length });
  return bare;
}

function copyBoxes(file: Buffer, bare: Buffer, parentType: string, parent: Span): void {
  for (const box of boxesIn(file, parent)) {
    const { type, start, body, end } = box;
    const blank = (from: number, to = end): void => void bare.fill(0, Math.min(from, end), Math.min(to, end));
    file.copy(bare, start, start, body);
    if (!NEEDED.get(parentType)?.includes(type)) {
      bare.write("free", start + 4);
      blank(body);
    } else if (NEEDED.has(type)) {
      copyBoxes(file, bare, type, box);
    } else if (type !== "mdat") {
      file.copy(bare, body, body, end);
      if (DATED.includes(type)) blank(body + 4, body + (file[body] === 1 ? 20 : 12));
      if (type === "hdlr") blank(body + BEFORE_HANDLER_NAME);
    }
  }
}
