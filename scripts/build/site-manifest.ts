import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { ServerBuild } from "react-router";
import { LANGUAGES } from "../../app/lib/language";
import { siteManifest } from "../../app/server/site-build";

/** Writes a route manifest for the visitors of each language, without the panel's routes. */
export async function writeSiteManifest(assets: string): Promise<void> {
  const name = (await readdir(assets)).find((file) => /^manifest-\w+\.js$/.test(file));
  if (!name) throw new Error("The router wrote no manifest");
  const script = await readFile(path.join(assets, name), "utf8");
  const json = script.slice(script.indexOf("{"), script.lastIndexOf("}") + 1);
  for (const language of LANGUAGES) {
    const manifest = siteManifest(JSON.parse(json) as ServerBuild["assets"], language);
    await writeFile(
      path.join(assets, path.basename(manifest.url)),
      script.replace(json, () => JSON.stringify(manifest)),
    );
  }
}
