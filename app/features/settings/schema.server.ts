import { z } from "zod";
import { t } from "~/locales/translate";

/** Each group is one row. Every field has a default, so a row from an older version still reads. */
export const SETTING_GROUPS = {
  brand: z.object({
    name: z.string().default(() => t("site:defaults.brand")),
    tagline: z.string().default(() => t("site:defaults.tagline")),
  }),
  contact: z.object({
    phone: z.string().default(""),
    whatsapp: z.string().default(""),
    email: z.string().default(""),
    address: z.string().default(""),
    workingHours: z.string().default(""),
  }),
  catalogue: z.object({
    vatPercent: z.number().default(10),
    productNotes: z
      .array(z.string())
      .default(() => [t("site:defaults.warranty"), t("site:defaults.returns")]),
  }),
};

export type Settings = { [Group in keyof typeof SETTING_GROUPS]: z.output<(typeof SETTING_GROUPS)[Group]> };
