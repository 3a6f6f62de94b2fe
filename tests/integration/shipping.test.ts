import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { root } from "../../scripts/checkout.js";
import { buildContext, buildImage, commandOf, environment, instruction } from "../../scripts/dockerfile.js";

const run = promisify(execFile);
const folder = mkdtempSync(path.join(tmpdir(), "vitrin-"));
let image: string;

beforeAll(async () => {
  // `npm test` has built it already, for all the tests.
  image = process.env.VITRIN_TEST_IMAGE ?? (await buildImage(folder));
}, 300_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function filesUnder(base: string, name: string) {
  return readdirSync(path.join(base, name), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(base, path.join(entry.parentPath, entry.name)));
}

test("the image's files alone serve an empty site, pass the health check and stop on SIGTERM", async () => {
  const cwd = path.join(image, instruction("WORKDIR"));
  const env = {
    PATH: `${image}/usr/local/bin:${path.dirname(process.execPath)}`,
    DATA_DIR: path.join(image, instruction("VOLUME")),
    PORT: "0",
  };
  const [command, ...args] = commandOf("CMD");
  const server = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill("SIGKILL"));
  const url = await new Promise<URL>((resolve, reject) => {
    let output = "";
    server.on("error", reject).on("close", () => reject(new Error(`The server did not start:\n${output}`)));
    server.stdout.on("data", (chunk) => {
      const address = /running at (\S+)\n/.exec((output += chunk))?.[1];
      if (address) resolve(new URL(address));
    });
  });
  const [probe, ...probeArgs] = commandOf("HEALTHCHECK");
  const checkHealth = () => run(probe, probeArgs, { env: { ...env, PORT: url.port } });

  await checkHealth();
  const page = await (await fetch(new URL("/products", url))).text();
  const stylesheet = /\/assets\/[^"]+\.css/.exec(page)![0];
  expect(await (await fetch(new URL(stylesheet, url))).text()).toContain(".flex{");
  const exported = await run("vitrin", ["export", "--format", "json"], { cwd, env });
  expect(JSON.parse(exported.stdout)).toEqual([]);

  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
});

test("the image listens on every interface, keeps its data in the volume and is not root", () => {
  expect(environment()).toEqual(
    expect.arrayContaining(["HOST=0.0.0.0", `DATA_DIR=${instruction("VOLUME")}`]),
  );
  expect(instruction("USER")).toBe("node");
  expect(instruction("RUN")).toBe(`install -d -o node -g node ${instruction("VOLUME")}`);
});

test("the image has every dependency and no development tool", () => {
  const installed = (name: string) => existsSync(path.join(image, "app/node_modules", name));
  expect(Object.keys(manifest.dependencies).filter((name) => !installed(name))).toEqual([]);
  // Only our tests import fflate, but write-excel-file depends on it.
  expect(Object.keys(manifest.devDependencies).filter(installed)).toEqual(["fflate"]);
});

test("a site that was run in the checkout cannot get into the image", () => {
  const state = ["database/vitrin.sqlite", "database/secret.key", "uploads/a", "deploy/.env"];
  const leaks = (file: string) => buildContext().some((name) => `${file}/`.startsWith(`${name}/`));
  expect(state.filter(leaks)).toEqual([]);
});

test("the image and the npm package hold the same program and the sample content", () => {
  const app = path.join(image, "app");
  const shipped = ["build", "database", "scripts"].flatMap((name) => filesUnder(app, name));
  const inPackage = (file: string) => manifest.files.some((name) => `${file}/`.startsWith(`${name}/`));
  expect(shipped.filter((file) => !inPackage(file))).toEqual([]);
  expect(shipped).toEqual(
    expect.arrayContaining([manifest.bin.vitrin, ...filesUnder(root, "database/sample")]),
  );
});

test("the lockfile names no registry, so that it installs from any", () => {
  expect(readFileSync(path.join(root, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});

test("the image is not built on a Node.js that a compiled addon can abort", () => {
  const [, guard] = /^FROM node:24-\S+-slim\n#.*\nARG .*\nRUN node -e "(.*)"$/m.exec(
    readFileSync(path.join(root, "Dockerfile"), "utf8"),
  )!;
  const buildOn = (node: string) => () =>
    runInNewContext(guard!, { process: { versions: { node }, env: {} } });
  for (const node of ["24.9.0", "24.19.0", "24.21.1"]) expect(buildOn(node), node).toThrow("--pull");
  expect(buildOn("24.22.0")).not.toThrow();
});

test("every dependency runs on each Node.js that `engines` admits", () => {
  // sharp's copy, since a development dependency must not be in the image.
  const { subset } = createRequire(path.join(root, "node_modules/sharp/"))("semver");
  const { packages } = JSON.parse(readFileSync(path.join(root, "package-lock.json"), "utf8"));
  const narrowerThan = (range: string) =>
    Object.entries<{ engines?: { node?: string }; optional?: boolean }>(packages)
      .filter(([name, { engines, optional }]) => name && !optional && !subset(range, engines?.node ?? "*"))
      .map(([name]) => name);
  expect(narrowerThan(manifest.engines.node)).toEqual([]);
  expect(narrowerThan("21")).toContain("node_modules/better-sqlite3");
});

test("check names an image library that does not load", async () => {
  const app = path.join(image, "app");
  const dataDir = path.join(folder, "checked");
  const vitrin = (command: string) =>
    run(process.execPath, [path.join(app, manifest.bin.vitrin), command], { env: { DATA_DIR: dataDir } });
  await vitrin("export");
  await vitrin("check");
  const binaries = path.join(app, "node_modules/@img");
  renameSync(binaries, `${binaries}-gone`);
  onTestFinished(() => renameSync(`${binaries}-gone`, binaries));
  await expect(vitrin("check")).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("sharp does not work"),
  });
});
