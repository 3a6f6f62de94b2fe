import { rm } from "node:fs/promises";
import { pricesStamp } from "~/features/pricing/prices/discounts.server";
import { downloadSetting, englishSetting } from "~/features/settings/settings.server";
import { MINUTE } from "~/lib/dates";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "~/lib/language";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { selectedIds } from "./content.server";
import { EVERYTHING } from "./order";
import { beginPrinting, fileOf, isUnderWay } from "./runs.server";

// The catalogue that visitors download. Each language has one edition, good for as long as `stampOf` stays the same.
const RETRY_MS = MINUTE;

interface Edition {
  stamp: string;
  made: ReturnType<typeof beginPrinting>;
}

const editionsOf = new WeakMap<App, Partial<Record<Language, Edition>>>();
const lastSeen = new WeakMap<App, string>();

async function stampOf(app: App): Promise<string> {
  return [await pricesStamp(app), await mailOrigin(app)].join();
}

/** The current one, which may be under way. One that is outdated is never given, and is finished before the next begins. */
export async function currentEdition(app: App, language: Language): Promise<Awaited<Edition["made"]> | null> {
  const editions = editionsOf.get(app) ?? {};
  editionsOf.set(app, editions);
  const { withPrices } = await downloadSetting.get(app);
  const stamp = await stampOf(app);
  const known = editions[language];
  const made = await known?.made;
  if (editions[language] !== known) return currentEdition(app, language);
  if (made && known?.stamp === stamp && !(made.run.error && app.now() > made.run.at + RETRY_MS)) return made;
  if (made && isUnderWay(made.run)) return null;
  const edition = {
    stamp,
    made: beginPrinting(app, { ...EVERYTHING, withPrices, isPublic: true }, language),
  };
  editions[language] = edition;
  if (made) await rm(fileOf(app, made.run.id), { force: true });
  return edition.made;
}

/** The server's job. It makes the new edition once the owner has stopped editing, so that visitors seldom wait. */
export async function prepareDownload(app: App): Promise<void> {
  if (!(await downloadSetting.get(app)).isOffered) return;
  const stamp = await stampOf(app);
  const isSettled = (lastSeen.get(app) ?? stamp) === stamp;
  lastSeen.set(app, stamp);
  if (!isSettled) return;
  for (const language of (await englishSetting.get(app)).isOn ? LANGUAGES : [DEFAULT_LANGUAGE])
    if (editionsOf.get(app)?.[language]?.stamp !== stamp) await currentEdition(app, language);
}

export async function updateDownload(
  app: App,
  actor: Actor,
  version: number,
  edit: { isOffered: boolean; withPrices: boolean },
): Promise<Activity> {
  if (edit.isOffered) await selectedIds(app, EVERYTHING);
  return downloadSetting.update(app, actor, version, edit);
}
