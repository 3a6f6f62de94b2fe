// Takes the README's pictures again, from the sample site.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright";
import sharp from "sharp";
import { runnerImport } from "vite";
import { ensureBrowser } from "./browser.js";
import { ensureBuilt, root } from "./checkout.js";

const FOLDER = path.join(root, "docs/images");
const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };
const PHONE_PAGES = ["/products", "/product/kavis-bistro-sandalye", "/quote"];

ensureBuilt();
/** @type {{ module: typeof import("../tests/support/command-line") }} */
const { module: support } = await runnerImport("/tests/support/command-line.ts", { root });
const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-screenshots-"));
const server = await support.startServer(dataDir, ["--demo"]);
const browser = await chromium.launch({ executablePath: await ensureBrowser() });
try {
  await support.createAccount(dataDir);
  const context = await browser.newContext({ baseURL: server.url, locale: "tr-TR", reducedMotion: "reduce" });
  const session = (await support.signIn(server.url)) ?? "";
  await context.addCookies([{ name: "vitrin_session", value: session, url: server.url }]);
  const page = await context.newPage();
  mkdirSync(FOLDER, { recursive: true });

  await save("home", sharp(await shoot(page, "/", DESKTOP)));
  await save("panel", sharp(await shoot(page, "/admin/dashboard", DESKTOP)));

  for (const [product, quantity] of Object.entries({ 1: "40", 5: "12" }))
    await context.request.post("/quote/add", { form: { product, quantity } });
  /** @type {import("sharp").OverlayOptions[]} */
  const phones = [];
  const gap = (DESKTOP.width - PHONE_PAGES.length * PHONE.width) / (PHONE_PAGES.length + 1);
  for (const address of PHONE_PAGES) {
    const left = Math.round(gap + phones.length * (PHONE.width + gap));
    phones.push({ input: await shoot(page, address, PHONE), left, top: (DESKTOP.height - PHONE.height) / 2 });
  }
  await save(
    "phone",
    sharp({ create: { ...DESKTOP, channels: 3, background: "#d9d3c7" } }).composite(phones),
  );
} finally {
  await browser.close();
  await server.stop();
  rmSync(dataDir, { recursive: true });
}

/**
 * @param {import("playwright").Page} page
 * @param {string} address
 * @param {{ width: number, height: number }} viewport
 * @returns {Promise<Buffer>}
 */
async function shoot(page, address, viewport) {
  await page.setViewportSize(viewport);
  await page.goto(address);
  await page.locator("html[data-hydrated]").waitFor();
  // For the lazy pictures and the panel's live connection.
  await page.waitForTimeout(1500);
  return page.screenshot();
}

/**
 * @param {string} name
 * @param {import("sharp").Sharp} image
 * @returns {Promise<void>}
 */
async function save(name, image) {
  const file = path.join(FOLDER, `${name}.webp`);
  await image.webp({ quality: 85 }).toFile(file);
  console.log(`Wrote ${path.relative(root, file)}`);
}
