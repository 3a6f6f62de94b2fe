import { z } from "zod";
import type { Reader } from "@database/connection";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, number, numberRule, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { platformAddress } from "./addresses.server";
import { readSocialLinks } from "./queries.server";
import { PLATFORMS, type SocialLink, type SocialPlatform } from "./social";

function linkForm(platform: SocialPlatform): EditForm<Omit<SocialLink, "platform">> {
  return defineForm(
    {
      url: platformAddress(platform),
      displayName: line().pipe(requiredTextRule(40)),
      sortOrder: number(0).pipe(numberRule(1, 99)),
      isActive: checkbox(),
    },
    {
      label: (name) =>
        `${t(`site:contact.platforms.${platform}`)} (${t(`admin:contact.links.fields.${name}`)})`,
    },
  );
}

/** Uses flat names such as `facebook_url` instead of rows, so that an edit conflict merges field by field. */
export function linksForm(): FormDefinition<SocialLink[]> {
  const schema = z.record(z.string(), z.unknown()).transform((form, context) =>
    PLATFORMS.flatMap((platform) => {
      const own = ["url", "display_name", "sort_order", "is_active"].map((name) => [
        name,
        form[`${platform}_${name}`],
      ]);
      const { data, error } = linkForm(platform).schema.safeParse(Object.fromEntries(own));
      for (const { message, path } of error?.issues ?? []) {
        context.addIssue({ code: "custom", message, path: [`${platform}_${String(path[0])}`] });
      }
      return data ? { platform, ...data } : [];
    }),
  );
  return { schema };
}

export async function storedLinksForm(db: Reader): Promise<StoredForm> {
  const { links, version } = await readSocialLinks(db);
  const stored: StoredForm = { baseline: { version, values: {} }, pictures: [], labels: {} };
  for (const link of links) {
    const form = linkForm(link.platform);
    for (const [name, value] of Object.entries(form.valuesOf(link))) {
      stored.baseline.values[`${link.platform}_${name}`] = value;
      stored.labels[`${link.platform}_${name}`] = form.label(name);
    }
  }
  return stored;
}
