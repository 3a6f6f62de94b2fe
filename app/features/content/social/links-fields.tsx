import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, TextField } from "~/ui/forms/fields";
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
