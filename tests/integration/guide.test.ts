import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { admin } from "~/locales/tr/admin";
import { common } from "~/locales/tr/common";
import { paste } from "~/locales/tr/paste";
import { site } from "~/locales/tr/site";
import { addAccount } from "../support/app";
import { ADMIN, signIn, startServer, type Server } from "../support/command-line";

const VIEWER = "izleyici@example.com";
const source = readFileSync("docs/kilavuz.md", "utf8");
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);

let server: Server;

beforeAll(async () => {
  const dataDir = mkdtempSync(path.join(tmpdir(), "vitrin-"));
  await addAccount(dataDir);
  await addAccount(dataDir, VIEWER, "viewer");
  server = await startServer(dataDir);
});

afterAll(async () => {
  await server.stop();
  rmSync(server.dataDir, { recursive: true });
});

async function browseAs(email: string) {
  const Cookie = `vitrin_session=${await signIn(server.url, email)}`;
  return (address: string) => fetch(server.url + address, { headers: { Cookie }, redirect: "manual" });
}

function textsOf(texts: object): string[] {
  return Object.values(texts).flatMap((text) => (typeof text === "string" ? [text] : textsOf(text)));
}

test("a viewer finds the guide in the panel, with every topic and a link to each", async () => {
  const open = await browseAs(VIEWER);
  expect(await (await open("/admin/dashboard")).text()).toContain('href="/admin/guide"');

  const page = await (await open("/admin/guide")).text();
  const titles = all(source, /^## (.+)$/gm);
  expect(titles.length).toBeGreaterThan(10);
  expect(all(page, /<h1[^>]*>(.+?)<\/h1>/g)).toEqual(all(source, /^# (.+)$/gm));
  expect(all(page, /<h2>(.+?)<\/h2>/g)).toEqual(titles);
  const ids = all(page, /<section id="([^"]+)"/g);
  expect(new Set(ids).size).toBe(titles.length);
  expect(all(page, /<li><a href="#([^"]+)"/g)).toEqual(ids);
});

test.each([ADMIN.email, VIEWER])(
  "every link in the guide opens a page of the panel for %s",
  async (email) => {
    const open = await browseAs(email);
    const shown = all(await (await open("/admin/guide")).text(), /<a href="(\/admin[^"]+)"/g);
    const addresses = new Set(email === VIEWER ? shown : all(source, /\]\(([^)]+)\)/g));
    expect(addresses.size).toBeGreaterThan(15);
    for (const address of addresses) {
      expect(address).toMatch(/^\/admin\//);
      const response = await open(address);
      await response.text();
      expect(response.status, address).toBe(200);
    }
  },
);

test("every button, field and screen that the guide names is a text of the panel", () => {
  const texts = textsOf({ admin, common, paste, nav: site.nav });
  const names = [...all(source, /\*\*(.+?)\*\*/g), ...all(source, /\[([^\]]+)\]\(/g)];
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !texts.includes(name.replace(/^\d+/, "{{total}}")))).toEqual([]);
});
