import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/folders";
import { sourcesUnder } from "../support/sources";

test("the linter refuses imports against the direction", () => {
  const wrong = {
    "app/lib/a.ts": "~/ui/button",
    "app/ui/a.ts": "~/features/catalogue/products/product",
    "app/ui/b.ts": "../platform/app.server",
    "app/platform/a.ts": "~/features/catalogue/products/product",
    "app/features/catalogue/products/a.ts": "~/routes/site/content/home",
    "app/routes/a.ts": "@database/connection",
    "database/a.ts": "~/lib/money",
  };
  const project = tempFolder();
  cpSync(".oxlintrc.json", path.join(project, ".oxlintrc.json"));
  for (const [file, source] of Object.entries({
    ...wrong,
    "app/features/right.ts": "~/platform/app.server",
  })) {
    mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    writeFileSync(path.join(project, file), `export { thing } from "${source}";\n`);
  }
  const bin = path.resolve("node_modules/.bin");
  const env = { ...process.env, PATH: `${bin}${path.delimiter}${process.env.PATH}` };
  const { stdout } = spawnSync(path.join(bin, "oxlint"), ["--format", "unix"], {
    cwd: project,
    env,
    encoding: "utf8",
  });
  const refused = stdout.split("\n").filter((line) => line.includes("no-restricted-imports"));
  expect(new Set(refused.map((line) => line.split(":")[0]))).toEqual(new Set(Object.keys(wrong)));
});

// The linter finds cycles between files; this finds them between whole features.
test("no two features depend on each other", () => {
  // A feature is a folder of an area, or an area that has no folders.
  const featureOf = (file: string) => path.posix.dirname(file).split("/").slice(0, 2).join("/");
  const uses = new Map<string, string[]>();
  for (const { name, text } of sourcesUnder("app/features")) {
    const feature = featureOf(name.replaceAll(path.sep, "/"));
    const imported = [...text.matchAll(/"~\/features\/([^"]+)/g)].map((match) => featureOf(match[1]!));
    uses.set(feature, [...(uses.get(feature) ?? []), ...imported.filter((other) => other !== feature)]);
  }
  const cyclesFrom = (trail: string[]): string[] =>
    [...new Set(uses.get(trail.at(-1)!))].flatMap((next) =>
      trail.includes(next) ? [[...trail, next].join(" > ")] : cyclesFrom([...trail, next]),
    );
  expect([...uses.keys()].flatMap((feature) => cyclesFrom([feature]))).toEqual([]);
});

test("only its owner has SQL on the products table", () => {
  const statement =
    /(From|Into|Table|Join|insertRows)\(\s*([\w.]+,\s*|\[\s*)?"products[" ]|`[^`\n]*\b(from|join|into|update) products\b|^\s*(from|join) products\b/m;
  const folders = sourcesUnder("app")
    .filter(({ text }) => statement.test(text))
    .map(({ name }) => path.dirname(name));
  expect([...new Set(folders)]).toEqual([path.join("features", "catalogue", "products")]);
});

test("a request's body is read in one place, which has the limits", () => {
  const readers = sourcesUnder("app").filter(({ text }) =>
    /\brequest\s*\.(body|bytes|blob|formData|json|text|arrayBuffer)\b/.test(text),
  );
  expect(readers.map(({ name }) => name)).toEqual([path.join("platform", "forms", "body.server.ts")]);
});

test("components hold no Turkish text of their own", () => {
  const withoutComments = (text: string) => text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const offenders = sourcesUnder("app").filter(
    ({ name, text }) => name.endsWith(".tsx") && /[çğıöşüÇĞİÖŞÜ]/.test(withoutComments(text)),
  );
  expect(offenders.map(({ name }) => name)).toEqual([]);
});

test("addresses are built by href, which the type checker holds to the route table", () => {
  // Their paths are typed as the route table's, or are Express's.
  const exempt =
    /^(routes\.ts|server\/)|(layout\/(navigation|sections)|topics\.server|users\/access|redirects\/pages\.server|resources\/sitemap)\.ts$/;
  const typedOrCompared = /\b(href|startsWith|includes)\(\s*|redirectTo\w*List\(\s*args,\s*/;
  const address =
    /["`]\/(?!uploads\/|video\.|favicon\.svg|panel-worker\.js|docs\/)[a-z]|(to|href|action)="\/"|\$\{\w*[pP]ath\b[^}]*\}\//;
  const literal = new RegExp(`(?<!${typedOrCompared.source})(${address.source}).*`, "g");
  const found = sourcesUnder("app")
    .filter(({ name }) => !exempt.test(name.replaceAll(path.sep, "/")))
    .flatMap(({ name, text }) =>
      (text.replace(/^\s*(\/\/|\/?\*).*/gm, "").match(literal) ?? []).map((line) => `${name}: ${line}`),
    );
  expect(found).toEqual([]);
});
