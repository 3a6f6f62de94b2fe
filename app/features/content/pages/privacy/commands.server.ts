import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireVersion } from "~/platform/refusal";
import { privacySetting } from "./settings.server";

export interface PrivacyDraft {
  title: string;
  /** Blank for the built-in text. */
  text: string;
  consentText: string;
}

export function updatePrivacy(
  app: App,
  actor: Actor,
  version: number,
  { title, text, consentText }: PrivacyDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { value } = requireVersion(version, await privacySetting.read(change.tx));
    const ownText = text === t("admin:pages.privacy.defaultText") ? "" : text;
    const updatedAt = title === value.title && ownText === value.ownText ? value.updatedAt : change.at;
    await privacySetting.write(change, { title, ownText, updatedAt, consentText });
    return { action: "privacy.updated", label: title };
  });
}
