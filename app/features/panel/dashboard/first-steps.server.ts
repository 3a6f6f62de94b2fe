import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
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

/** Empty once every step is done. The logo step is optional. */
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
    { name: "featured", done: await hasOwnFeatured(db), to: href("/admin/featured-products") },
    // Notes are optional, so saving the form completes this step.
    {
      name: "notes",
      done: catalogue.sampleFields.length === 0 && (await hasActivity(db, "catalogue.updated")),
      to: href("/admin/settings/:section", { section: "catalogue" }),
    },
  ];
  if (await hasActivity(db, "site.sampleLoaded"))
    steps.push({ name: "sample", done: !(await hasSample(app)), to: href("/admin/sample") });
  return steps;
});

function hasOwn(db: Reader, table: "categories" | "products"): Promise<boolean> {
  return hasRows(db.selectFrom(table).where("isSample", "=", 0));
}

function hasOwnFeatured(db: Reader): Promise<boolean> {
  return hasRows(ownProducts(db).innerJoin("featuredProducts", "productId", "products.id"));
}

function hasActivity(db: Reader, action: ActivityAction): Promise<boolean> {
  return hasRows(db.selectFrom("activity").where("action", "=", action));
}
