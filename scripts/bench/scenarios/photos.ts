import { randomBytes } from "node:crypto";
import { mkdirSync, openAsBlob, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import sharp from "sharp";
import { UPLOADS_AT_ONCE } from "~/features/import/photos/photo-tray";
import { createAccount, signIn, startServer, vitrin } from "../../../tests/support/command-line";
import { stored, uploadPhoto, visit } from "../../../tests/support/traffic";
import { readingDuring, timed, warmUp } from "../reader";
import { all, noted, within, type Bench, type Figure } from "../scenario";

const PHOTOS = Number(process.env.PHOTOS) || 60;
const MAX_TIMES_DECODING = 2.5;
const MAX_MEGABYTES = 400;

/** A folder of phone photos through the command and the panel, a crawler on their sizes, and the largest images. */
export default async function photos(bench: Bench): Promise<Figure[]> {
  const demo = await startDemo(bench);
  const folder = path.join(bench.folder, "photos");
  const files = await writePhotos(folder);
  const decodingMs = await timed(async () => {
    for (const file of files) await sharp(file, { ignoreIcc: true }).raw().toBuffer();
  });
  const againstDecoding = (what: string, ms: number): Figure => ({
    what,
    target: `≤ ${MAX_TIMES_DECODING} times that`,
    measured: `${(ms / decodingMs).toFixed(2)} (${Math.round(ms)} ms)`,
    verdict: ms <= MAX_TIMES_DECODING * decodingMs ? "ok" : "missed",
  });

  const byCommand = path.join(bench.folder, "command");
  const commandMs = await timed(() => importProducts(byCommand, files, folder));
  const byPanel = path.join(bench.folder, "panel");
  const panelMs = await uploadInPanel(bench, byPanel, files);
  return [
    demo,
    noted(`Milliseconds to decode ${PHOTOS} photos of 12 megapixels in turn`, Math.round(decodingMs)),
    againstDecoding("Command line: importing them", commandMs),
    all("  Products with their photo", havePhotos(byCommand)),
    againstDecoding("Panel: uploading them", panelMs),
    all("  Products with their photo", havePhotos(byPanel)),
    ...(await crawl(bench, byCommand)),
    ...(await uploadLargest(bench, byPanel)),
  ];
}

async function startDemo({ folder, defer }: Bench): Promise<Figure> {
  const start = performance.now();
  const server = await startServer(path.join(folder, "demo"), ["--demo"]);
  defer(() => server.stop("SIGKILL"));
  const { status } = await visit(server.url);
  const ms = performance.now() - start;
  await server.stop();
  if (status !== 200) throw new Error(`The sample site answered ${status}.`);
  return within("A new `serve --demo` answers", 5000, ms);
}

/** About 4 MB each, in Display P3, and every other one on its side, as an iPhone saves them. */
async function writePhotos(folder: string): Promise<string[]> {
  mkdirSync(folder);
  const raw = { width: 500, height: 375, channels: 3 } as const;
  return pLimit(2).map(Array(PHOTOS).keys(), async (index) => {
    const file = path.join(folder, `SND-${1000 + index}.jpg`);
    await sharp(randomBytes(raw.width * raw.height * raw.channels), { raw })
      .resize(4000, 3000)
      .withMetadata({ orientation: index % 2 ? 6 : 1 })
      .withIccProfile("p3")
      .jpeg({ quality: 92 })
      .toFile(file);
    return file;
  });
}

async function importProducts(dataDir: string, files: string[], imagesFolder?: string): Promise<void> {
  const rows = files
    .map((file) => path.parse(file))
    .map(({ name, base }) => `${name};Sandalye ${name};Sandalyeler;900;${imagesFolder ? base : ""}`);
  const sheet = `${dataDir}.csv`;
  writeFileSync(sheet, ["Kod;Ad;Kategori;Fiyat;Görseller", ...rows].join("\n"));
  const { status, stderr } = await vitrin(dataDir, [
    "import",
    sheet,
    ...(imagesFolder ? ["--images", imagesFolder] : []),
  ]);
  if (status !== 0) throw new Error(stderr);
}

/** Sends what the page's script sends, and gives the milliseconds that it took. */
async function uploadInPanel({ serve }: Bench, dataDir: string, files: string[]): Promise<number> {
  await importProducts(dataDir, files);
  await createAccount(dataDir);
  const server = await serve(dataDir);
  const session = await signIn(server.url);
  const ms = await timed(() =>
    pLimit(UPLOADS_AT_ONCE).map(files, async (file) => {
      const body = new FormData();
      body.append("upload", await openAsBlob(file), path.basename(file));
      await visit(`${server.url}/admin/photos/upload`, session, body);
    }),
  );
  await server.stop();
  return ms;
}

function havePhotos(dataDir: string): boolean[] {
  return stored(dataDir, "select id in (select productId from productPhotos) from products").map(Boolean);
}

/** Every size of every photo at once, none of which has been made. */
async function crawl({ serve }: Bench, dataDir: string): Promise<Figure[]> {
  const { url, pid, stop } = await serve(dataDir);
  await warmUp(url);
  const addresses = stored(
    dataDir,
    "select '/uploads/' || files.id || '/' || value || '.webp' from files, json_each(widths)",
  );
  const fetchImage = async (address: string): Promise<boolean> => {
    const response = await fetch(url + address);
    await response.arrayBuffer();
    if (response.status === 503) return response.headers.has("Retry-After");
    return response.ok && Boolean(response.headers.get("Content-Type")?.startsWith("image/"));
  };
  const [first = "", ...rest] = addresses.filter((address) => address.endsWith("/480.webp"));
  await fetchImage(first);
  const listMs = await timed(() => pLimit(6).map(rest.slice(0, 24), fetchImage));

  const answers = Promise.all(addresses.map(fetchImage));
  const pages = await readingDuring(url, answers);
  const figures = [
    noted("Milliseconds for the first visitor's 24 photos in a list", Math.round(listMs)),
    all("Every size at once: an image, or 503 with Retry-After", await answers),
    ...pages,
    peakMemory(pid),
  ];
  await stop();
  return figures;
}

async function uploadLargest({ serve }: Bench, dataDir: string): Promise<Figure[]> {
  const { url, pid } = await serve(dataDir);
  const session = await signIn(url);
  const huge = sharp({ create: { width: 16_320, height: 12_240, channels: 3, background: "tan" } });
  const statusOf = async (image: Promise<Buffer>): Promise<number> =>
    (await uploadPhoto(url, session, new Blob([new Uint8Array(await image)]))).status;
  const refused = [
    await statusOf(huge.clone().jpeg({ progressive: true }).toBuffer()),
    await statusOf(huge.clone().png({ progressive: true, compressionLevel: 1 }).toBuffer()),
  ];
  return [
    all(
      "200 megapixels, progressive JPEG and interlaced PNG: refused",
      refused.map((status) => status === 400),
    ),
    all("200 megapixels, as a phone saves it: stored", [(await statusOf(huge.jpeg().toBuffer())) === 200]),
    peakMemory(pid),
  ];
}

function peakMemory(pid: number): Figure {
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8")) ?? [];
  const megabytes = Math.round(Number(kilobytes) / 1024);
  return {
    what: "  Peak memory of the server",
    target: `< ${MAX_MEGABYTES} MB`,
    measured: `${megabytes} MB`,
    verdict: megabytes < MAX_MEGABYTES ? "ok" : "missed",
  };
}
