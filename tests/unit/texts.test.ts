import { expect, test } from "vitest";
import { lookUp } from "~/locales/lookup";
import "~/locales/texts.server";
import { admin } from "~/locales/tr/admin";
import { areas } from "~/locales/tr/areas";
import { common } from "~/locales/tr/common";
import { compare } from "~/locales/tr/compare";
import { mail } from "~/locales/tr/mail";
import { paper } from "~/locales/tr/paper";
import { paste } from "~/locales/tr/paste";
import { sheet } from "~/locales/tr/sheet";
import { site } from "~/locales/tr/site";
import { t, type TextKey } from "~/locales/translate";
import { sourcesUnder } from "../support/sources";

function entriesOf(texts: object, prefix: string): [string, string][] {
  return Object.entries(texts).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + name, value]] : entriesOf(value, `${prefix}${name}.`),
  );
}

test("the browser finds every text that the server does", () => {
  const entries = [...entriesOf(common, ""), ...entriesOf(site, "site:"), ...entriesOf(admin, "admin:")];
  expect(entries.length).toBeGreaterThan(1000);
  expect(entries.map(([key]) => [key, t(key as TextKey)])).toEqual(entries);
  expect(entries.map(([key]) => [key, lookUp({ common, site, admin }, key as TextKey)])).toEqual(entries);
});

// Any name may fill a template's slot, so an unused text beside ones that a template reaches is not found.
test("every text is asked for, by its key or by a template that fits it", () => {
  const code = sourcesUnder("app")
    .filter(({ name }) => !name.startsWith("locales"))
    .map(({ text }) => text)
    .join("\n");
  const literals = new Set(code.match(/(?<=")[\w:.-]+(?=")/g));
  const templates = code
    .replace(/\$\{[^{}`]*\}/g, "*")
    .match(/(?<=`)[\w*]+[:.][\w*.]+(?=`)/g)!
    .filter((template) => /\w/.test(template))
    // An activity's action is two names.
    .map((template) => template.replace("activity.actions.*", "activity.actions.*.*"))
    .map((template) => new RegExp(`^${template.replaceAll(".", "\\.").replaceAll("*", "[\\w-]+")}$`));
  const keys = [
    ...entriesOf(common, ""),
    ...Object.entries({ site, admin, areas, compare, mail, paper, paste, sheet }).flatMap(([name, texts]) =>
      entriesOf(texts, `${name}:`),
    ),
  ].map(([key]) => key);
  expect(
    keys.filter((key) => !literals.has(key) && !templates.some((template) => template.test(key))),
  ).toEqual([]);
});

test.each(["Işık <b>", "", "$& $1 $$", "{{total}}", "$t(close)"])(
  "what a user typed stays text: %s",
  (product) => {
    expect(t("site:basket.addedOne", { product, total: 0 })).toBe(`${product}: Sepetinizde 0 adet var.`);
  },
);

test("a name that ends in a full stop does not double the sentence's", () => {
  expect(t("admin:customers.link.present", { name: "Örnek Otel A.Ş." })).toBe(
    "Şu anki müşteri: Örnek Otel A.Ş.",
  );
  expect(t("admin:customers.link.present", { name: "Örnek Otel" })).toBe("Şu anki müşteri: Örnek Otel.");
});
