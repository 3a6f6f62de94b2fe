import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { formatLongDate } from "~/lib/dates";
import { currentLanguage } from "~/lib/language";
import { formatLira } from "~/lib/money";
import { detectLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { cachedUntilChange } from "~/platform/cache.server";
import { openTestApp } from "../support/app";

test("requests in two languages at once each get their own texts, formats and cached reads", async () => {
  const { app } = openTestApp();
  const cached = cachedUntilChange(async () => t("site:nav.campaigns"));
  const answer = async (address: string) => {
    const request = new Request(`http://localhost${address}`, { headers: { "Accept-Language": "en" } });
    const response = await detectLanguage(
      { request, pattern: address.startsWith("/en") ? address.replace(".data", "") : "*" },
      async () => {
        await setImmediate();
        const formats = [formatLira(1250_50), formatLongDate(0)];
        return Response.json([currentLanguage(), await cached(app), t("admin:failed"), ...formats]);
      },
    );
    return response.json();
  };

  const untranslated = t("admin:failed");
  const turkish = ["tr", "Kampanyalar", untranslated, "₺1.250,50", "1 Ocak 1970"];
  const other = ["en", "Offers", untranslated, "₺1,250.50", "1 January 1970"];
  const addresses = ["/en/products", "/products?lng=en", "/en.data", "/de/products", "/en", "/enn"];
  expect(await Promise.all(addresses.map(answer))).toEqual([other, turkish, other, turkish, other, turkish]);
});
