import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { POST_COUNT, POST_IMAGE } from "./instagram";

export function InstagramFields(): ReactNode {
  return (
    <>
      <CheckboxField name="show_on_homepage" label={t("admin:contact.instagram.fields.show_on_homepage")} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="username"
          label={t("admin:contact.instagram.fields.username")}
          hint={t("admin:contact.instagram.usernameHint")}
          autoCapitalize="none"
        />
        <TextField
          name="post_count"
          label={t("admin:contact.instagram.fields.post_count")}
          hint={t("admin:contact.instagram.countHint", POST_COUNT)}
          type="number"
          min={POST_COUNT.min}
          max={POST_COUNT.max}
        />
      </div>
    </>
  );
}

export function InstagramPostFields(): ReactNode {
  return (
    <>
      <ImageField definition={POST_IMAGE} label={t("admin:contact.posts.fields.image")} />
      <TextField
        name="url"
        label={t("admin:contact.posts.fields.url")}
        hint={t("admin:contact.posts.urlHint")}
        inputMode="url"
        autoCapitalize="none"
        required
      />
      <TextField
        name="caption"
        label={t("admin:contact.posts.fields.caption")}
        hint={t("admin:contact.posts.captionHint")}
      />
    </>
  );
}
