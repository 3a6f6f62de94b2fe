import { serialize } from "node:v8";
import { defineTask } from "~/platform/tasks/task.server";
import type { Entry } from "./entry";
import { assertWithin } from "./limits";
import { entriesOfFile } from "./sheet.server";

/** Parsing a sheet at the limit takes a second. The entries may hold NaN, which JSON would lose. */
export const pastedSheetTask = defineTask("pasted-list.sheet", async (_app, base64: string) => {
  const entries: Entry[] = [];
  for (const entry of await entriesOfFile(Buffer.from(base64, "base64")))
    assertWithin("rows", entries.push(entry));
  return serialize(entries).toString("base64");
});
