import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSample } from "~/features/panel/sample/commands.server";
import { openTestApp } from "../support/app";
import { ADMIN, createAccount, signIn, startServer, vitrin } from "../support/command-line";
import { tempFolder } from "../support/folders";
import { tinySample } from "../support/sample";

const CLEAN = "tests/fixtures/import-cases/clean.csv";

async function serve(dataDir: string, args: string[] = []) {
  const server = await startServer(dataDir, args);
  onTestFinished(async () => {
    await server.stop();
  });
  return server;
}

const productsIn = async (dataDir: string) =>
  JSON.parse((await vitrin(dataDir, ["export", "--format", "json"])).stdout);

test("help and version exit 0, wrong usage 2, and a refusal 1 with its cause", async () => {
  const dataDir = tempFolder();
  const results = await Promise.all([
    vitrin(dataDir, ["--help"]),
    vitrin(dataDir, ["--version"]),
    vitrin(dataDir, []),
    vitrin(dataDir, ["export", "--format", "pdf"]),
    vitrin(dataDir, ["import", "yok.csv"]),
    vitrin(dataDir, ["serve"], { env: { PORT: "abc" } }),
    vitrin(path.resolve(CLEAN), ["export"]),
  ]);
  expect(results).toMatchObject([
    { status: 0, stdout: expect.stringContaining("import") },
    { status: 0, stdout: `${JSON.parse(readFileSync("package.json", "utf8")).version}\n` },
    { status: 2 },
    { status: 2, stderr: expect.stringContaining("csv, xlsx, json") },
    { status: 1, stderr: "vitrin: yok.csv does not exist.\n" },
    { status: 1, stderr: expect.stringContaining("PORT") },
    { status: 1, stderr: expect.stringContaining("DATA_DIR") },
  ]);
});

test("an export from a folder without a site does not replace an earlier one", async () => {
  const out = path.join(tempFolder(), "products.csv");
  writeFileSync(out, "earlier");
  expect(await vitrin(tempFolder(), ["export", "--out", out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("There is no site"),
  });
  expect(readFileSync(out, "utf8")).toBe("earlier");
});

test("an import shows on a running server's next request, and its export changes nothing", async () => {
  const server = await serve(tempFolder());
  const page = async () => (await fetch(`${server.url}/products?search=iskemle`)).text();
  expect(await page()).not.toContain("İskemle Işık");
  expect(await vitrin(server.dataDir, ["import", CLEAN])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/2 created.*\nIt can be undone in the panel, at \/admin\/batches\/1\./),
  });
  expect(await page()).toContain("İskemle Işık");

  const out = path.join(server.dataDir, "liste.csv");
  await vitrin(server.dataDir, ["export", "--out", out]);
  expect((await vitrin(server.dataDir, ["import", out])).stdout).toBe(
    "Nothing changed: 0 created, 0 updated, 2 unchanged.\n",
  );

  await vitrin(server.dataDir, ["export", "--out", `${out}.xlsx`]);
  expect(readFileSync(`${out}.xlsx`, "latin1")).toMatch(/^PK[^]*xl\/worksheets\/sheet1\.xml/);
});

test("an invalid sheet exits 1, names the cell and writes nothing", async () => {
  const dataDir = tempFolder();
  const result = await vitrin(dataDir, ["import", "tests/fixtures/import-cases/foreign-currency.csv"]);
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /^Satır 3, Fiyat sütunu: .*\nvitrin: Nothing was written.\nInvalid rows: 1/,
    ),
  });
  expect(await productsIn(dataDir)).toEqual([]);
});

test("an import that has questions names the flags that answer them", async () => {
  const dataDir = tempFolder();
  await vitrin(dataDir, ["import", CLEAN]);
  const sheet = path.join(dataDir, "liste.csv");
  writeFileSync(sheet, "Kod;Ad;Fiyat\n00420;;1\nSND-8;İskemle Işık;900");
  expect(await vitrin(dataDir, ["import", sheet])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Satır 2[^]*Satır 3[^]*--allow-large-changes[^]*--new-codes rename/),
  });
  const flags = ["--allow-large-changes", "--new-codes", "rename", "--later-edits", "keep"];
  expect((await vitrin(dataDir, ["import", sheet, ...flags])).stdout).toContain("0 created, 2 updated");
});

// The browser tests' own site comes from a first start with --demo.
test("the sample has twenty complete products, and --demo never loads it again", async () => {
  const { app, dataDir } = openTestApp();
  await loadSample(app, await tinySample(tempFolder()));
  const products: {
    description: string;
    images: string[];
    finishes: string[];
    widthCm: number;
    priceKurus: number;
  }[] = await productsIn(dataDir);
  expect(
    products.filter(
      (each) => each.description && each.images[0] && each.finishes[0] && each.widthCm && each.priceKurus,
    ),
  ).toHaveLength(20);

  const sheet = path.join(dataDir, "stok.csv");
  writeFileSync(sheet, "Ürün Kodu;Stok\nSND-101;7");
  await vitrin(dataDir, ["import", sheet]);
  await serve(dataDir, ["--demo"]);
  expect(await productsIn(dataDir)).toMatchObject([{ stock: 7 }, ...products.slice(1)]);
});

test("--demo leaves a site that started empty alone", async () => {
  const dataDir = tempFolder();
  await (await serve(dataDir)).stop();
  await serve(dataDir, ["--demo"]);
  expect(await productsIn(dataDir)).toEqual([]);
});

test("a port in use is refused by name", async () => {
  const { port } = new URL((await serve(tempFolder())).url);
  expect(await vitrin(tempFolder(), ["serve"], { env: { PORT: port } })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("resetting a password ends that user's sessions", async () => {
  const { url, dataDir } = await serve(tempFolder());
  await createAccount(dataDir);
  const headers = { Cookie: `vitrin_session=${await signIn(url)}` };
  const status = async () => (await fetch(`${url}/admin/products`, { headers, redirect: "manual" })).status;
  expect(await status()).toBe(200);

  const reset = (email: string, input: string) =>
    vitrin(dataDir, ["admin", "reset-password", "--email", email], { input });
  expect(await reset(ADMIN.email, "kısa")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("8 to 200"),
  });
  expect(await reset("yok@example.com", "yeni bir şifre")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No user"),
  });
  expect(await reset(ADMIN.email.toUpperCase(), "yeni bir şifre\r\n")).toMatchObject({ status: 0 });
  expect(await status()).toBe(303);
  expect(await signIn(url)).toBeNull();
  expect(await signIn(url, ADMIN.email, "yeni bir şifre")).not.toBeNull();
  await expect(createAccount(dataDir)).rejects.toThrow(/already exists/);
});
