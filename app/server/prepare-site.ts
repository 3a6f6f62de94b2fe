import { setImmediate as nextTurn } from "node:timers/promises";
import { getPublicCollections } from "~/features/catalogue/collection-page/queries.server";
import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { prepareLists } from "~/features/catalogue/search/lists.server";
import { getWords } from "~/features/catalogue/search/words.server";
import { getProductAddresses } from "~/features/content/redirects/resolve.server";
import { englishSetting } from "~/features/settings/settings.server";
import { DEFAULT_LANGUAGE, LANGUAGES } from "~/lib/language";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";

/** The cached reads that grow with the catalogue. */
const READS = [prepareLists, listPublicCategories, getPublicCollections, getProductAddresses, getWords];

/** Rebuilds what a change has outdated, so that no visitor has to. */
export async function prepareSite(app: App): Promise<void> {
  for (const language of (await englishSetting.get(app)).isOn ? LANGUAGES : [DEFAULT_LANGUAGE]) {
    for (const read of READS) {
      await nextTurn();
      await inLanguage<Promise<unknown>>(language, () => read(app));
    }
  }
}
