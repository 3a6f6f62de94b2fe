import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createAccount, signIn, startServer } from "./command-line";

/** Loads the sample site once, with a signed-in admin. Every test starts from a copy of it. */
export default async function prepareSampleSite() {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-sample-"));
  const server = await startServer(dataDir, ["--demo"]);
  try {
    await createAccount(dataDir);
    process.env.SAMPLE_SESSION = (await signIn(server.url))!;
    process.env.SAMPLE_DATA_DIR = dataDir;
  } finally {
    await server.stop();
  }
  return () => rmSync(dataDir, { recursive: true, force: true });
}
