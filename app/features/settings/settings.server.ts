import { z } from "zod";
import { t } from "~/locales/translate";
import { defineSetting } from "~/platform/settings.server";

const brand = z.object({
  name: z.string().default(() => t("site:defaults.brand")),
  tagline: z.string().default(() => t("site:defaults.tagline")),
});

const contact = z.object({
  phone: z.string().default(""),
  whatsapp: z.string().default(""),
  email: z.string().default(""),
  address: z.string().default(""),
  workingHours: z.string().default(""),
});

const catalogue = z.object({
  vatPercent: z.number().default(10),
  productNotes: z.array(z.string()).default(() => [t("site:defaults.warranty"), t("site:defaults.returns")]),
});

export type Brand = z.output<typeof brand>;
export type Contact = z.output<typeof contact>;

export const brandSetting = defineSetting("brand", brand);
export const contactSetting = defineSetting("contact", contact);
export const catalogueSetting = defineSetting("catalogue", catalogue);
