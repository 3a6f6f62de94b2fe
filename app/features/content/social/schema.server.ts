import { z } from "zod";
import type { Reader } from "@database/connection";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, line, number, numberRule, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { platformAddress } from "./addresses.server";
import { readSocialLinks } from "./queries.server";
import { PLATFORMS, type SocialLink, type SocialPlatform } from "./social";

function linkSchema(platform: SocialPlatform): z.ZodType<SocialLink> {
  return z
    .object({
      url: platformAddress(platform),
      display_name: line().pipe(requiredTextRule(40)),
      sort_order: number(0).pipe(numberRule(1, 99)),
      is_active: checkbox(),
    })
    .transform((form) => ({
      platform,
      displayName: form.display_name,
      url: form.url,
      isActive: form.is_active,
      sortOrder: form.sort_order,
    }));
}

/** The form is flat, so each platform's fields carry its name: `facebook_url`, `facebook_sort_order`. */
export function linksForm(): FormDefinition<SocialLink[]> {
  const schema = z.record(z.string(), z.unknown()).transform((form, context) =>
    PLATFORMS.flatMap((platform) => {
      const own = ["url", "display_name", "sort_order", "is_active"].map((name) => [
        name,
        form[`${platform}_${name}`],
      ]);
      const { data, error } = linkSchema(platform).safeParse(Object.fromEntries(own));
      for (const { message, path } of error?.issues ?? []) {
        context.addIssue({ code: "custom", message, path: [`${platform}_${String(path[0])}`] });
      }
      return data ?? [];
    }),
  );
  return { schema };
}

export async function storedLinksForm(db: Reader): Promise<StoredForm> {
  const { links, version } = await readSocialLinks(db);
  const form: StoredForm = { baseline: { version, values: {} }, pictures: [], labels: {} };
  for (const { platform, ...link } of links) {
    const values = {
      url: link.url,
      display_name: link.displayName,
      sort_order: String(link.sortOrder),
      is_active: link.isActive ? "on" : "",
    };
    const labels = fieldLabels(values, (name) => t(`admin:contact.links.fields.${name}`));
    for (const [name, value] of Object.entries(values)) {
      form.baseline.values[`${platform}_${name}`] = value;
      form.labels[`${platform}_${name}`] = `${t(`site:contact.platforms.${platform}`)} (${labels[name]})`;
    }
  }
  return form;
}
