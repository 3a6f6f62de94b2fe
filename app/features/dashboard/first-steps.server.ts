import type { Reader } from "@database/connection";
import { hasSample } from "~/features/sample/queries.server";
import {
  brandSetting,
  catalogueSetting,
  contactSetting,
  logoSetting,
} from "~/features/settings/settings.server";
import type { User } from "~/features/users/user";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { cachedUntilAnyChange } from "~/platform/cache.server";
import type { ActivityAction } from "~/platform/changes.server";

export interface FirstStep {
  name: "brand" | "contact" | "logo" | "category" | "product" | "featured" | "notes" | "sample";
  done: boolean;
  to: string;
}

/** Empty once the site is the owner's own. A site can do without a logo, so that step keeps nothing open. */
export async function listFirstSteps(app: App, user: User): Promise<FirstStep[]> {
  if (user.role !== "admin") return [];
  const steps = await readSteps(app);
  return steps.every(({ name, done }) => done || name === "logo") ? [] : steps;
}

const readSteps = cachedUntilAnyChange(async (app): Promise<FirstStep[]> => {
  const db = app.db.read;
  const brand = await brandSetting.read(db);
  const contact = await contactSetting.read(db);
  const logo = await logoSetting.read(db);
  const catalogue = await catalogueSetting.read(db);
  const { phone, whatsapp, email } = contact.value;
  const steps: FirstStep[] = [
    {
      name: "brand",
      done: !brand.isSample && brand.value.name !== t("site:defaults.brand"),
      to: "/admin/settings/brand",
    },
    { name: "contact", done: !contact.isSample && Boolean(phone || whatsapp || email), to: "/admin/contact" },
    { name: "logo", done: !logo.isSample && logo.value.imageId !== null, to: "/admin/settings/logo" },
    { name: "category", done: await hasOwn(db, "categories"), to: "/admin/categories/new" },
    { name: "product", done: await hasOwn(db, "products"), to: "/admin/products/new" },
    { name: "featured", done: await featuresOwn(db), to: "/admin/featured-products" },
    // The default notes promise a warranty and returns. Saving the form, changed or not, makes them the owner's word.
    { name: "notes", done: catalogue.version > 0 && !catalogue.isSample, to: "/admin/settings/catalogue" },
  ];
  if (await beganWithSample(db))
    steps.push({ name: "sample", done: !(await hasSample(app)), to: "/admin/sample" });
  return steps;
});

async function hasOwn(db: Reader, table: "categories" | "products"): Promise<boolean> {
  return Boolean(
    await db.selectFrom(table).select("id").where("isSample", "=", 0).limit(1).executeTakeFirst(),
  );
}

async function featuresOwn(db: Reader): Promise<boolean> {
  return Boolean(
    await db
      .selectFrom("featuredProducts")
      .innerJoin("products", "products.id", "productId")
      .select("productId")
      .where("isSample", "=", 0)
      .limit(1)
      .executeTakeFirst(),
  );
}

async function beganWithSample(db: Reader): Promise<boolean> {
  const action: ActivityAction = "site.sampleLoaded";
  return Boolean(
    await db.selectFrom("activity").select("id").where("action", "=", action).executeTakeFirst(),
  );
}
