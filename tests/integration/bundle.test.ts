import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { english } from "~/locales/en";
import { admin } from "~/locales/tr/admin";

const ASSETS = "build/client/assets";
const read = (file: string) => readFileSync(`${ASSETS}/${file}`, "utf8");

/** Every script that a list of routes can lead to, by any kind of import. */
function scriptsFrom(manifest: RegExp) {
  const files = new Set(readdirSync(ASSETS).filter((name) => manifest.test(name)));
  for (const file of files)
    for (const named of read(file).match(/(?<=(\/assets|\.)\/)[\w.-]+\.js\b/g) ?? []) files.add(named);
  return [...files];
}

test("no route, code or text of the panel is in anything that a visitor can load", () => {
  const signs = ["routes/admin", "`admin:", admin.quotes.text, "DndDescribedBy", "__intent__", "specRow"];
  const holding = (files: string[], sign: string) => files.filter((file) => read(file).includes(sign));
  const [visitors, panel] = [scriptsFrom(/^site-manifest-tr-.*js$/), scriptsFrom(/^manifest-.*js$/)];
  expect(visitors.length).toBeGreaterThan(20);
  for (const sign of signs) {
    expect(holding(panel, sign), sign).not.toEqual([]);
    expect(holding(visitors, sign), sign).toEqual([]);
  }
});

test("a Turkish visitor loads no English text", () => {
  const scripts = scriptsFrom(/^site-manifest-tr-.*js$/)
    .map(read)
    .join();
  const englishScripts = readdirSync(`${ASSETS}/en`)
    .filter((name) => name.endsWith(".js"))
    .map((name) => read(`en/${name}`))
    .join();
  for (const text of [
    english.site.favorites.title,
    english.site.basket.title,
    english.site.footer.quickLinks,
  ]) {
    expect(englishScripts.includes(text), text).toBe(true);
    expect(scripts.includes(text), text).toBe(false);
  }
});

test("the visitors' style sheet lacks the panel's classes, and none that their scripts use", () => {
  const classesOf = (sheet: RegExp) => {
    const css = read(readdirSync(ASSETS).find((name) => sheet.test(name))!);
    return new Set(css.match(/(?<=\.)(\\.|[\w-])+/g)!.map((name) => name.replaceAll("\\", "")));
  };
  const site = classesOf(/^site-.*css$/);
  // A single word, such as "table", is in scripts for other reasons too.
  const lacking = [...classesOf(/^styles-.*css$/)].filter((name) => !site.has(name) && /[-:]/.test(name));
  const scripts = scriptsFrom(/^site-manifest-tr-.*js$/).filter((name) => !name.startsWith("framework"));
  const words = new Set(scripts.flatMap((name) => read(name).split(/[\s`"]/)));
  expect(lacking.length).toBeGreaterThan(50);
  expect(lacking.filter((name) => words.has(name))).toEqual([]);
});

test("no public page loads more than 140 kB of scripts", () => {
  type Loaded = { module: string; imports: string[]; parentId?: string } & Record<
    `client${string}Module`,
    string
  >;
  const file = readdirSync(ASSETS).find((name) => /^site-manifest-tr-.*js$/.test(name))!;
  const { entry, routes } = JSON.parse(/\{.*\}/s.exec(read(file))![0]) as {
    entry: Loaded;
    routes: Record<string, Loaded>;
  };
  const filesOf = (route?: Loaded): string[] =>
    route
      ? [
          ...Object.entries(route).flatMap(([key, value]) => (/module$/i.test(key) ? (value as string) : [])),
          ...route.imports,
          ...filesOf(routes[route.parentId ?? ""]),
        ]
      : [];
  const sizes = Object.entries(routes).map(([id, route]) => {
    const files = new Set([`/assets/${file}`, ...filesOf(entry), ...filesOf(route)]);
    return { id, bytes: [...files].reduce((sum, name) => sum + statSync(`build/client${name}.br`).size, 0) };
  });
  expect(sizes.length).toBeGreaterThan(30);
  expect(sizes.filter(({ bytes }) => bytes > 140_000)).toEqual([]);
});
