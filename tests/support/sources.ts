import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export function sourcesUnder(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ name, text: readFileSync(path.join(folder, name), "utf8") }));
}
