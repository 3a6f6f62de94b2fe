import { setTimeout } from "node:timers/promises";
import { redirect } from "react-router";
import { importPath } from "./review";
import type { Run } from "./runs.server";

const PATIENCE_MS = 2000;

/** Waits a moment first, so that a small file goes straight to its outcome without a progress page. */
export async function showImport(id: string, run: Run): Promise<Response> {
  await Promise.race([run.finished, setTimeout(PATIENCE_MS, null, { ref: false })]);
  return redirect(importPath(id), 303);
}
