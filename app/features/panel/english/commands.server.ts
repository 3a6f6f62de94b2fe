import { assertRate, readRates } from "~/features/catalogue/products/rates.server";
import { englishSetting, type English } from "~/features/settings/settings.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireVersion } from "~/platform/refusal";
import { writeTranslations } from "~/platform/translations.server";
import type { Group, Phrase } from "./phrase";
import { writeProductPhrases } from "./products.server";
import { findPhrases } from "./queries.server";
import { versionOf } from "./schema.server";

export function updateEnglish(app: App, actor: Actor, version: number, edit: English): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(version, await englishSetting.read(change.tx));
    assertRate(await readRates(change.tx), edit.currency ?? "TRY", "currency");
    await englishSetting.write(change, edit);
    return { action: "english.updated", label: "" };
  });
}

/** `opened` is what the editor showed. */
export function translate(
  app: App,
  actor: Actor,
  group: Group,
  opened: { keys: string[]; version: number },
  edited: Phrase[],
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(opened.version, { version: versionOf(await findPhrases(change.tx, group, opened.keys)) });
    await (group === "products" ? writeProductPhrases : writeTranslations)(change, edited);
    return { action: "english.translated", label: t(`admin:english.groups.${group}`) };
  });
}
