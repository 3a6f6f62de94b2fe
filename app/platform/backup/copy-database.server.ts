import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

// The worker's source is a string, so that it runs the same in the bundle, the development server and the tests.
const COPY = `
  const { addon, from, to } = require("node:worker_threads").workerData;
  try {
    const sqlite = new (require(addon))(from, { readonly: true, fileMustExist: true });
    sqlite.pragma("synchronous = FULL");
    sqlite.prepare("vacuum into ?").run(to);
    sqlite.close();
  } catch ({ message, code }) {
    // The addon's own error class loses its message on the way out of a thread.
    throw Object.assign(new Error(message), { code });
  }`;

/** Copies a consistent snapshot of a live database to a private file, on a worker thread so that requests do not wait. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  await writeFile(to, "", { mode: 0o600, flag: "wx" });
  const addon = createRequire(import.meta.url).resolve("better-sqlite3");
  await once(new Worker(COPY, { eval: true, execArgv: [], workerData: { addon, from, to } }), "exit");
}
