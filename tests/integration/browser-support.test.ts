import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { API } from "typescript/sync";
import { expect, onTestFinished, test } from "vitest";
import { missingStyles } from "../../scripts/browser-support/compat.js";
import { findUnsupportedUses } from "../../scripts/browser-support/find-uses.js";
import { tempFolder } from "../support/folders";

test("what the oldest browsers lack is found however it is reached, and nothing else is", () => {
  const lines: [code: string, feature?: string][] = [
    ['URL.canParse("a");', "URL.canParse_static"],
    ["const { size } = new URLSearchParams();", "URLSearchParams.size"],
    ['document.querySelector("div")?.showPopover();', "HTMLElement.showPopover"],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["new Set().union(new Set());", "Set.union"],
    ["new Map().keys().toArray();", "Iterator.toArray"],
    ["requestIdleCallback(() => {});", "Window.requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "Window.requestIdleCallback"],
    ["new Highlight();", "Highlight"],
    ["[1].toSorted(); new Set().size; ({ union: 1 }).union; let typed: Highlight;"],
    ["export function loader() { return Response.json(1); }"],
    ["// newer-browsers: tested for first"],
    ["navigator.share();"],
  ];
  const file = path.join(tempFolder(), "page.ts");
  writeFileSync(file, lines.map(([code]) => code).join("\n"));
  const compiler = new API();
  onTestFinished(() => compiler.close());
  const program = compiler.createProgram([file], {
    lib: ["lib.esnext.d.ts", "lib.dom.d.ts"],
    types: [],
    strict: true,
  });
  expect(
    findUnsupportedUses([file], program.getProject()).map(({ line, feature }) => [line, feature]),
  ).toEqual(lines.flatMap(([, feature], index) => (feature ? [[index + 1, feature]] : [])));
});

/** A browser that skips one of these still shows a whole page, a little less polished. */
const DISPENSABLE = [
  /^:?-(webkit|moz)-/,
  /^(text-wrap|scrollbar-width|forced-color-adjust|text-size-adjust|@starting-style)/,
  // A phone has no use for them.
  /^(cursor|resize):/,
  // For paper.
  /^(@page|size:|break-|print-color-adjust)/,
  // The build adds the prefixed form.
  /^(user-select|backdrop-filter|mask)/,
  // Tailwind's `open:` names them beside [open], in an :is(), which forgives them.
  /^:(popover-)?open$/,
  // Its one use has columns of its own to fall back on.
  /^grid-template-columns:subgrid$/,
];

test("the style sheet depends on nothing that the oldest browsers lack", () => {
  const folder = "build/client/assets";
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(path.join(folder, name), "utf8")).join("");
  const spellings = [
    /(?<=[{;])[\w-]+:/g,
    /(?<=[{;])[\w-]+:[\w-]+(?=[;}!])/g,
    /(?<!\\):[\w-]+(?=[^;{}]*\{)/g,
    /@[\w-]+/g,
    /\([\w-]+(?=[:)])/g,
    /[\w-]+\(/g,
  ];
  const used = new Set(spellings.flatMap((spelling) => css.match(spelling) ?? []));
  const missing = missingStyles();
  expect(used).toContain("display:grid");
  expect(missing.get("(scripting")).toContain("safari_ios 16.4");
  expect(
    [...used].filter((style) => missing.has(style) && !DISPENSABLE.some((pattern) => pattern.test(style))),
  ).toEqual([]);
});
