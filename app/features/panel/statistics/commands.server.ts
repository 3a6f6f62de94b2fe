import { countOf } from "@database/expressions";
import { phraseOf, withSynonyms } from "~/features/catalogue/search/synonyms.server";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { findsNothing } from "./save.server";

const MAX_SYNONYMS = 300;
const MAX_LENGTH = 60;

export async function saveSynonym(app: App, actor: Actor, typed: string, meaning: string): Promise<Activity> {
  const phrase = phraseOf(typed);
  if ([typed, meaning].some((text) => phraseOf(text) === "" || text.length > MAX_LENGTH))
    throw new Refusal(t("admin:statistics.badSynonym", { max: MAX_LENGTH }));
  // A synonym's meaning is searched as it stands, so one cannot lead to another.
  if ((await withSynonyms(app, meaning)) !== null || (await findsNothing(app, meaning)))
    throw new Refusal(t("admin:statistics.emptyMeaning", { meaning }));
  return app.changes.commit(actor, async ({ tx }) => {
    await tx.replaceInto("searchSynonyms").values({ phrase, typed, meaning }).execute();
    if ((await countOf(tx.selectFrom("searchSynonyms"))) > MAX_SYNONYMS)
      throw new Refusal(t("admin:statistics.full", { max: MAX_SYNONYMS }));
    return { action: "synonyms.saved", label: `${typed} → ${meaning}` };
  });
}

export function deleteSynonym(app: App, actor: Actor, typed: string): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    await tx.deleteFrom("searchSynonyms").where("phrase", "=", phraseOf(typed)).execute();
    return { action: "synonyms.deleted", label: excerpt(typed, MAX_LENGTH) };
  });
}
