import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { formatLongDate } from "~/lib/dates";
import { currentLanguage, FORMATS } from "~/lib/language";
import { formatLira } from "~/lib/money";
import { detectLanguage, resources, supportedLanguages } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { cachedUntilChange } from "~/platform/cache.server";
import { openTestApp } from "../support/app";

test("requests in two languages at once each get their own texts, formats and cached reads", async () => {
  Object.assign(FORMATS, { zz: { thousands: ",", decimal: ".", months: ["January"] } });
  Object.assign(resources, { zz: { site: { nav: { campaigns: "Offers" } } } });
  supportedLanguages.push("zz");
  onTestFinished(() => {
    supportedLanguages.pop();
    for (const table of [FORMATS, resources]) Reflect.deleteProperty(table, "zz");
  });
  const { app } = openTestApp();
  const cached = cachedUntilChange(async () => t("site:nav.campaigns"));
  const answer = async (address: string) => {
    const request = new Request(`http://localhost${address}`, { headers: { "Accept-Language": "zz" } });
    const response = await detectLanguage({ request }, async () => {
      await setImmediate();
      const formats = [formatLira(1250_50), formatLongDate(0)];
      return Response.json([currentLanguage(), await cached(app), t("paper:title"), ...formats]);
    });
    return response.json();
  };

  const untranslated = t("paper:title");
  const turkish = ["tr", "Kampanyalar", untranslated, "₺1.250,50", "1 Ocak 1970"];
  const other = ["zz", "Offers", untranslated, "₺1,250.50", "1 January 1970"];
  const addresses = ["/zz/products", "/products?lng=zz", "/zz.data", "/de/products", "/zz", "/zzz"];
  expect(await Promise.all(addresses.map(answer))).toEqual([other, turkish, other, turkish, other, turkish]);
});
