import { z } from "zod";
import { t } from "~/locales/translate";
import { defineSetting } from "~/platform/settings.server";

const privacy = z.object({
  title: z.string().default(() => t("site:pages.privacy.title")),
  /** Blank until the owner writes one, so that the built-in text follows the software as it changes. */
  ownText: z.string().default(""),
  /** When the title or the text last changed. */
  updatedAt: z.number().nullable().default(null),
  consentText: z.string().default(() => t("admin:pages.privacy.defaultConsent")),
});

export type Privacy = z.output<typeof privacy>;

export const privacySetting = defineSetting("privacy", privacy);

export function privacyText({ ownText }: Privacy): string {
  return ownText || t("admin:pages.privacy.defaultText");
}
