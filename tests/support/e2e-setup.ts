import { rmSync } from "node:fs";
import { loadSample } from "./sample-site";

/** Loads the sample site once, for all workers. */
export default async function prepareSampleSite() {
  const { dataDir, session } = await loadSample();
  process.env.SAMPLE_DATA_DIR = dataDir;
  process.env.SAMPLE_SESSION = session;
  return () => rmSync(dataDir, { recursive: true, force: true });
}
