import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { COMPRESSIBLE, EXTENSIONS } from "../../app/server/encoding";

/** Writes each script and style sheet again at the highest compression, which is too slow to do for a request. */
export async function precompress(folder: string): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(files.map((name) => compress(path.join(folder, name))));
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(file + EXTENSIONS.br, await promisify(brotliCompress)(bytes));
  await writeFile(file + EXTENSIONS.gzip, await promisify(gzip)(bytes, { level: 9 }));
}
