import { z } from "zod";
import type { Reader } from "@database/connection";
import { platformAddress } from "~/features/content/social/addresses.server";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, line, numberRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { POST_COUNT, POST_IMAGE, type InstagramPost, type InstagramPostDraft } from "./instagram";
import { instagramSetting, type InstagramSettings } from "./settings.server";

export function instagramForm(): FormDefinition<InstagramSettings> {
  const schema = z
    .object({
      username: line()
        .transform((text) => /instagram\.com\/([\w.]+)\/?(\?|$)/i.exec(text)?.[1] ?? text.replace(/^@/, ""))
        .refine((name) => /^[\w.]{0,30}$/.test(name), t("admin:contact.instagram.badUsername")),
      post_count: line()
        .transform((text) => parseInt(text, 10))
        .transform((count) => (Number.isNaN(count) ? POST_COUNT.usual : count))
        .pipe(numberRule(POST_COUNT.min, POST_COUNT.max)),
      show_on_homepage: checkbox(),
    })
    .transform((form) => ({
      username: form.username,
      postCount: form.post_count,
      showOnHomepage: form.show_on_homepage,
    }));
  return { schema };
}

export async function storedInstagramForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await instagramSetting.read(db);
  const values = {
    username: value.username,
    post_count: String(value.postCount),
    show_on_homepage: value.showOnHomepage ? "on" : "",
  };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.instagram.fields.${name}`)),
  };
}

export function instagramPostForm(): FormDefinition<InstagramPostDraft> {
  const schema = z
    .object({
      image: line().refine(Boolean, t("admin:rules.required")),
      url: platformAddress("instagram").refine(Boolean, t("admin:rules.required")),
      caption: line().pipe(textRule(200)),
    })
    .transform(({ image, url, caption }) => ({ imageId: image, url, caption }));
  return { schema, images: POST_IMAGE };
}

export function storedInstagramPostForm({ version, picture, url, caption }: InstagramPost): StoredForm {
  const values = { image: picture.id, url, caption };
  return {
    baseline: { version, values },
    pictures: [picture],
    labels: fieldLabels(values, (name) => t(`admin:contact.posts.fields.${name}`)),
  };
}
