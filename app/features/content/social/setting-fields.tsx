import type { ReactNode } from "react";
import { POST_COUNT } from "~/features/content/social/instagram/instagram";
import { t } from "~/locales/translate";
import { CheckboxField, TextAreaField, TextField } from "~/ui/forms/fields";
import { fieldLabels } from "~/ui/panel/field-labels";
import { PlatformMark } from "~/ui/platform-mark";
import { PLATFORMS } from "./social";

export function LinksFields(): ReactNode {
  return PLATFORMS.map((platform) => (
    <fieldset key={platform} className="min-w-0 rounded-lg border px-4 pt-2 pb-4">
      <legend className="flex items-center gap-2 px-2 font-semibold">
        <PlatformMark platform={platform} />
        {t(`site:contact.platforms.${platform}`)}
      </legend>
      <div className="grid grid-cols-[1fr_5rem] gap-3 sm:grid-cols-[1fr_5rem_auto] sm:gap-x-4">
        <TextField
          name={`${platform}_url`}
          label={t("admin:contact.links.fields.url")}
          hint={platform === "whatsapp" && t("admin:contact.links.whatsappHint")}
          inputMode="url"
          autoCapitalize="none"
          className="col-span-full"
        />
        <TextField
          name={`${platform}_display_name`}
          label={t("admin:contact.links.fields.display_name")}
          required
        />
        <TextField
          name={`${platform}_sort_order`}
          label={t("admin:contact.links.fields.sort_order")}
          type="number"
          min={1}
          required
        />
        <CheckboxField
          name={`${platform}_is_active`}
          label={t("admin:contact.links.fields.is_active")}
          className="sm:pt-6.5"
        />
      </div>
    </fieldset>
  ));
}

export function InstagramFields(): ReactNode {
  const field = fieldLabels("admin:contact.instagram.fields");
  return (
    <>
      <CheckboxField {...field("show_on_homepage")} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          {...field("username")}
          hint={t("admin:contact.instagram.usernameHint")}
          autoCapitalize="none"
        />
        <TextField
          {...field("post_count")}
          hint={t("admin:contact.instagram.countHint", POST_COUNT)}
          type="number"
          min={POST_COUNT.min}
          max={POST_COUNT.max}
        />
      </div>
    </>
  );
}

export function ChatFields(): ReactNode {
  const field = fieldLabels("admin:contact.chat.fields");
  return (
    <>
      <CheckboxField {...field("is_active")} />
      <TextField {...field("phone_number")} type="tel" hint={t("admin:contact.chat.phoneHint")} />
      <TextAreaField {...field("default_message")} rows={3} hint={t("admin:contact.chat.messageHint")} />
      <TextField {...field("working_hours")} />
    </>
  );
}
