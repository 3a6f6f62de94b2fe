import { sampleEnglish, sampleQuoteEnglish } from "@database/sample/english";
import { sampleEnglishOf } from "@database/sample/products-english";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { GROUPS } from "~/features/panel/english/phrase";
import { readPhrases } from "~/features/panel/english/sources.server";
import { englishSetting } from "~/features/settings/settings.server";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";
import { nameKey, writeTranslations } from "~/platform/translations.server";

export const englishSample: SamplePart = {
  prepare: () => Promise.resolve(addEnglish),
  async remove({ tx }) {
    await tx.deleteFrom("translations").where("isSample", "=", 1).execute();
  },
};

async function addEnglish(change: Change): Promise<void> {
  const { tx } = change;
  await englishSetting.write(change, { isOn: true, currency: "TRY" });
  const products = await readStoredProducts(tx);
  await writeProducts(
    change,
    products.map((existing) => ({
      existing,
      draft: { ...existing.draft, ...sampleEnglishOf(existing.draft.code) },
    })),
  );
  for (const group of GROUPS.filter((each) => each !== "products")) {
    const phrases = await readPhrases(tx, group);
    await writeTranslations(
      change,
      phrases.map(({ key, source }) => ({ key, source, text: englishOf(source) })),
    );
  }
  await writeTranslations(
    change,
    Object.entries(sampleQuoteEnglish).map(([source, text]) => ({ key: nameKey(source), source, text })),
  );
}

function englishOf(source: string): string {
  const start = Object.keys(sampleEnglish).find(
    (key) => key.endsWith("…") && source.startsWith(key.slice(0, -1)),
  );
  return sampleEnglish[source] ?? sampleEnglish[start ?? ""] ?? "";
}
