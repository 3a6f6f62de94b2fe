import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { signIn } from "../../../tests/support/command-line";
import { saveCategory, stored, uploadPhoto, visit } from "../../../tests/support/traffic";
import { catalogueSite } from "../catalogue";
import { readingDuring, warmUp } from "../reader";
import { all, type Bench, type Figure } from "../scenario";

const PRODUCTS = 20_000;

/** Public pages while the server does its heaviest work. The import has a scenario of its own. */
export default async function stalls(bench: Bench): Promise<Figure[]> {
  const dataDir = await catalogueSite(bench.folder, PRODUCTS);
  const { url } = await bench.serve(dataDir);
  const session = await signIn(url);
  const photos = await Promise.all(Array.from({ length: 4 }, phonePhoto));
  const tokens = stored(dataDir, "select token from quotes where number is not null");
  const isOk = ({ status }: { status: number }): boolean => status === 200;
  await warmUp(url);

  const jobs: Record<string, () => Promise<boolean>[]> = {
    "Photos of 12 megapixels, at once": () =>
      photos.map((photo) => uploadPhoto(url, session, photo).then(isOk)),
    "Sign-ins, at once": () => Array.from({ length: 4 }, () => signIn(url).then(Boolean)),
    "Quote PDFs, at once": () => tokens.map((token) => visit(`${url}/quotes/${token}/pdf`).then(isOk)),
    "An export of every product": () => [
      visit(`${url}/admin/products/export?format=xlsx`, session).then(isOk),
    ],
    "The sitemap": () => [visit(`${url}/sitemap.xml`).then(isOk)],
    "An edit, and the indexes after it": () => [
      saveCategory(url, session, "Yeni Grup").then(async ({ status }) => (await warmUp(url), status === 303)),
    ],
  };
  const figures: Figure[] = [];
  for (const [what, start] of Object.entries(jobs)) {
    const work = Promise.all(start());
    const pages = await readingDuring(url, work);
    figures.push(all(what, await work), ...pages);
  }
  return figures;
}

async function phonePhoto(): Promise<Blob> {
  const noise = sharp(randomBytes(400 * 300 * 3), { raw: { width: 400, height: 300, channels: 3 } });
  return new Blob([new Uint8Array(await noise.resize(4000, 3000).jpeg({ quality: 92 }).toBuffer())]);
}
