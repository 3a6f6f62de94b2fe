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

test("the browser words every text as the server does, whatever a user typed", () => {
  const entries = [...entriesOf(common, ""), ...entriesOf(site, "site:"), ...entriesOf(admin, "admin:")];
  expect(entries.length).toBeGreaterThan(1000);
  for (const typed of ["Işık <b>", 0, "", "$& $1 $$", "{{name}} {{total}}", "$t(close)"]) {
    for (const [key, text] of entries) {
      const values = Object.fromEntries((text.match(/(?<=\{\{)\w+/g) ?? []).map((name) => [name, typed]));
      const inBrowser = lookUp({ common, site, admin }, key as TextKey, values);
      if (inBrowser !== t(key as TextKey, values)) expect(t(key as TextKey, values), key).toBe(inBrowser);
    }
  }
});
