import { z } from "zod";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, markdownRule, paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import { requireVersion } from "~/platform/refusal";
import { defineSetting } from "~/platform/settings.server";

const privacy = z.object({
  title: z.string().default(() => t("site:pages.privacy.title")),
  /** Blank until the owner writes a text, so that upgrades can update the built-in one. */
  ownText: z.string().default(""),
  /** When the title or the text last changed. */
  updatedAt: z.number().nullable().default(null),
  consentText: z.string().default(() => t("admin:pages.privacy.defaultConsent")),
});

type Privacy = z.output<typeof privacy>;

export const privacySetting = defineSetting("privacy", privacy, {
  texts: ["title", "ownText", "consentText"],
});

export function privacyText({ ownText }: Privacy): string {
  return ownText || t("admin:pages.privacy.defaultText");
}

interface PrivacyDraft {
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

export function privacyForm(): EditForm<PrivacyDraft> {
  return defineForm(
    {
      title: line().pipe(requiredTextRule(120)),
      text: paragraphs().pipe(markdownRule(30_000)),
      consentText: line().pipe(requiredTextRule(500)),
    },
    { label: (name) => t(`admin:pages.privacy.fields.${name}`) },
  );
}
