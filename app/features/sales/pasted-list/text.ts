import { cleanText } from "~/lib/turkish-text";
import { chatLine } from "./chat";
import { skip, type Entry } from "./entry";
import { assertWithin } from "./limits";
import { lineReader } from "./lines";
import { rowReader } from "./rows";

/** A word processor puts a tab after its bullets and numbers. */
const LIST_MARK = /^(\s*(?:[^\p{L}\d\s]|\d{1,3}[.)]))\t/u;

/** Lazily, so that its caller can give other requests a turn. */
export function* entriesOfText(text: string): Generator<Entry, void, void> {
  assertWithin("length", text.length);
  // Cleaning trims, which would take a first row's blank cells.
  const lines = cleanText(`.${text}`)
    .slice(1)
    .split("\n")
    .filter((line) => line.trim());
  assertWithin("rows", lines.length);
  const readLine = lineReader();
  const readRow = rowReader(readLine);
  const senders = new Set<string>();
  for (const line of lines) {
    assertWithin("row", line.length);
    const { frame, sender, message } = chatLine(line.replace(/[^\S\t]+/g, " ").replace(/^ | $/g, ""));
    if (frame && !senders.has(sender || frame)) yield skip(frame, "chat");
    senders.add(sender || frame);
    const cells = message.replace(LIST_MARK, "$1 ").split("\t");
    yield* cells.length > 1 ? readRow(cells.map((cell) => cell.trim())) : readLine(message);
  }
}
