import { platformAddress } from "~/features/content/social/addresses.server";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, numberRule, textRule } from "~/platform/forms/fields.server";
import { POST_COUNT, POST_IMAGE, type InstagramPostDraft } from "./instagram";
import type { InstagramSettings } from "./settings.server";

export function instagramForm(): EditForm<InstagramSettings> {
  return defineForm(
    {
      username: line()
        .transform((text) => /instagram\.com\/([\w.]+)\/?(\?|$)/i.exec(text)?.[1] ?? text.replace(/^@/, ""))
        .refine((name) => /^[\w.]{0,30}$/.test(name), t("admin:contact.instagram.badUsername")),
      postCount: line()
        .transform((text) => parseInt(text, 10))
        .transform((count) => (Number.isNaN(count) ? POST_COUNT.usual : count))
        .pipe(numberRule(POST_COUNT.min, POST_COUNT.max)),
      showOnHomepage: checkbox(),
    },
    { label: (name) => t(`admin:contact.instagram.fields.${name}`) },
  );
}

export function instagramPostForm(): EditForm<InstagramPostDraft> {
  return defineForm(
    {
      imageId: { ...image(POST_IMAGE), read: line().refine(Boolean, t("admin:rules.required")) },
      url: platformAddress("instagram").refine(Boolean, t("admin:rules.required")),
      caption: line().pipe(textRule(200)),
    },
    { label: (name) => t(`admin:contact.posts.fields.${name}`) },
  );
}
