import { z } from "zod";
import { CURRENCIES } from "~/lib/currency";
import { t } from "~/locales/translate";
import { defineSetting } from "~/platform/settings.server";

const brand = z.object({
  name: z.string().default(() => t("site:defaults.brand")),
  tagline: z.string().default(""),
});

const contact = z.object({
  phone: z.string().default(""),
  whatsapp: z.string().default(""),
  email: z.string().default(""),
  address: z.string().default(""),
  workingHours: z.string().default(""),
  transit: z.string().default(""),
  /** What maps search for, when the address does not find the place. */
  mapLocation: z.string().default(""),
});

const logo = z.object({
  imageId: z.string().nullable().default(null),
  isLight: z.boolean().default(false),
});

const favicon = z.object({ imageId: z.string().nullable().default(null) });

const legal = z.object({
  tradeName: z.string().default(""),
  mersisNumber: z.string().default(""),
  taxOffice: z.string().default(""),
  taxNumber: z.string().default(""),
  /** Without spaces. */
  iban: z.string().default(""),
});

const catalogue = z.object({
  vatPercent: z.number().default(10),
  /** How far a struck-through price looks back; 0 strikes through the list price. */
  referenceDays: z.number().default(10),
  productNotes: z.array(z.string()).default([]),
});

const text = z.string().default("");
/** The lira account's IBAN is among the legal details. */
const accounts = z.object({
  swiftTry: text,
  ibanEur: text,
  swiftEur: text,
  ibanUsd: text,
  swiftUsd: text,
  ibanGbp: text,
  swiftGbp: text,
});

const english = z.object({
  isOn: z.boolean().default(false),
  /** What the English site shows prices in. Null shows none. */
  currency: z.enum(CURRENCIES).nullable().default("TRY"),
});

export type Accounts = z.output<typeof accounts>;
export type English = z.output<typeof english>;
export type Brand = z.output<typeof brand>;
export type Contact = z.output<typeof contact>;
export type Legal = z.output<typeof legal>;
export type CatalogueDefaults = z.output<typeof catalogue>;

export const brandSetting = defineSetting("brand", brand, { texts: ["tagline"] });
export const contactSetting = defineSetting("contact", contact, {
  texts: ["address", "workingHours", "transit"],
});
export const logoSetting = defineSetting("logo", logo, { fileIdsOf: ({ imageId }) => [imageId] });
export const faviconSetting = defineSetting("favicon", favicon, { fileIdsOf: ({ imageId }) => [imageId] });
export const legalSetting = defineSetting("legal", legal);
export const catalogueSetting = defineSetting("catalogue", catalogue, { names: ["productNotes"] });
export const englishSetting = defineSetting("english", english);

export const accountsSetting = defineSetting("accounts", accounts);

/** A blank colour keeps Vitrin's own. */
export const appearanceSetting = defineSetting("appearance", z.object({ color: text }));
export const verificationSetting = defineSetting("verification", z.object({ google: text, bing: text }));
/** Whether visitors can download the printed catalogue. */
export const downloadSetting = defineSetting(
  "download",
  z.object({ isOffered: z.boolean().default(false), withPrices: z.boolean().default(false) }),
);
