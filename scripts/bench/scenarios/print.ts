import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { signIn, vitrin } from "../../../tests/support/command-line";
import { sampleSite } from "../catalogue";
import { atMost } from "../cost";
import { readingDuring, timed, warmUp } from "../reader";
import { within, type Bench, type Figure } from "../scenario";

const PRODUCTS = 800;

/** The catalogue of a maker whose products each have a photo of their own. */
export default async function print(bench: Bench): Promise<Figure[]> {
  const dataDir = await sampleSite(bench.folder, "print");
  await addProducts(bench.folder, dataDir);
  const { url, pid } = await bench.serve(dataDir);
  const headers = { Cookie: `vitrin_session=${await signIn(url)}` };
  await warmUp(url);

  const state = { link: "", peakKilobytes: 0 };
  const work = timed(async () => {
    await fetch(`${url}/admin/print`, {
      method: "POST",
      headers,
      body: new URLSearchParams({ kind: "catalogue", with_prices: "on" }),
      redirect: "manual",
    });
    for (let tries = 0; tries < 600 && !state.link; tries++) {
      await sleep(500);
      state.peakKilobytes = Math.max(state.peakKilobytes, peakOfChildren(pid));
      state.link =
        /\/admin\/print\/files\/[\w-]{36}/.exec(
          await (await fetch(`${url}/admin/print`, { headers })).text(),
        )?.[0] ?? "";
    }
  });
  const pages = await readingDuring(url, work);
  if (!state.link) throw new Error("The catalogue was not made.");
  const { byteLength } = await (await fetch(url + state.link, { headers })).arrayBuffer();
  return [
    within(`A catalogue of ${PRODUCTS} products`, 60_000, await work),
    ...pages,
    atMost("Peak memory of its process, MB", 400, state.peakKilobytes / 1024),
    atMost("Its file, MB", 25, byteLength / 1024 / 1024),
  ];
}

function peakOfChildren(pid: number): number {
  const read = (file: string): string => {
    try {
      return readFileSync(file, "utf8");
    } catch {
      return "";
    }
  };
  const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return Math.max(
    0,
    ...children.map((child) => Number(/VmHWM:\s*(\d+)/.exec(read(`/proc/${child}/status`))?.[1] ?? 0)),
  );
}

/** Coloured noise at this scale packs about as badly as a photograph of a room. */
async function addProducts(folder: string, dataDir: string): Promise<void> {
  const images = path.join(folder, "print-photos");
  mkdirSync(images);
  const rows = ["Kod;Ad;Kategori;Fiyat;Görseller;Renkler;Genişlik;Açıklama"];
  for (let nth = 0; nth < PRODUCTS; nth++) {
    await sharp(randomBytes(40 * 40 * 3), { raw: { width: 40, height: 40, channels: 3 } })
      .resize(800, 800)
      .jpeg()
      .toFile(path.join(images, `${nth}.jpg`));
    rows.push(
      `B-${nth};Sandalye ${nth};Grup ${nth % 20};${1000 + nth};${nth}.jpg;Ceviz, Siyah;45;${"Yoğun kullanım için üretilir. ".repeat(8)}`,
    );
  }
  const sheet = path.join(folder, "print.csv");
  writeFileSync(sheet, rows.join("\n"));
  const { status, stderr } = await vitrin(dataDir, ["import", sheet, "--images", images]);
  if (status !== 0) throw new Error(stderr);
}
