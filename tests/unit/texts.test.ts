import { expect, test } from "vitest";
import { lookUp } from "~/locales/lookup";
import "~/locales/texts.server";
import { admin } from "~/locales/tr/admin";
import { common } from "~/locales/tr/common";
import { site } from "~/locales/tr/site";
import { t, type TextKey } from "~/locales/translate";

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

test.each(["Işık <b>", "", "$& $1 $$", "{{total}}", "$t(close)"])(
  "what a user typed stays text: %s",
  (product) => {
    expect(t("site:basket.addedOne", { product, total: 0 })).toBe(`${product}: sepetinizde 0 adet var.`);
  },
);
