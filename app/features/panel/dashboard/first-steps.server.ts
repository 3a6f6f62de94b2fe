import type { Reader } from "@database/connection";
import { ownProducts } from "~/features/catalogue/products/queries.server";
import { hasSample } from "~/features/panel/sample/queries.server";
import {
  brandSetting,
  catalogueSetting,
  contactSetting,
  logoSetting,
} from "~/features/settings/settings.server";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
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
  const canBeReached = (["phone", "whatsapp", "email"] as const).some(
    (field) => contact.value[field] && !contact.sampleFields.includes(field),
  );
  const steps: FirstStep[] = [
    {
      name: "brand",
      done: !brand.sampleFields.includes("name") && brand.value.name !== t("site:defaults.brand"),
      to: href("/admin/settings/:section", { section: "brand" }),
    },
    { name: "contact", done: canBeReached, to: href("/admin/contact") },
    {
      name: "logo",
      done: logo.value.imageId !== null,
      to: href("/admin/settings/:section", { section: "logo" }),
    },
    { name: "category", done: await hasOwn(db, "categories"), to: href("/admin/categories/new") },
    { name: "product", done: await hasOwn(db, "products"), to: href("/admin/products/new") },
    { name: "featured", done: await featuresOwn(db), to: href("/admin/featured-products") },
    // No notes is an answer too, so saving the form is enough.
    {
      name: "notes",
      done: catalogue.sampleFields.length === 0 && (await hasHappened(db, "catalogue.updated")),
      to: href("/admin/settings/:section", { section: "catalogue" }),
    },
  ];
  if (await hasHappened(db, "site.sampleLoaded"))
    steps.push({ name: "sample", done: !(await hasSample(app)), to: href("/admin/sample") });
  return steps;
});

async function hasOwn(db: Reader, table: "categories" | "products"): Promise<boolean> {
  return Boolean(
    await db.selectFrom(table).select("id").where("isSample", "=", 0).limit(1).executeTakeFirst(),
  );
}

async function featuresOwn(db: Reader): Promise<boolean> {
  return Boolean(
    await ownProducts(db)
      .innerJoin("featuredProducts", "productId", "products.id")
      .select("productId")
      .limit(1)
      .executeTakeFirst(),
  );
}

async function hasHappened(db: Reader, action: ActivityAction): Promise<boolean> {
  return Boolean(
    await db.selectFrom("activity").select("id").where("action", "=", action).executeTakeFirst(),
  );
}
