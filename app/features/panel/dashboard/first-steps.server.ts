import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { ownProducts } from "~/features/catalogue/products/queries.server";
import { offsiteSetting } from "~/features/panel/backup/offsite/setting.server";
import { backupSetting } from "~/features/panel/backup/queries.server";
import { hasSample } from "~/features/panel/sample/queries.server";
import { brandSetting, contactSetting, legalSetting } from "~/features/settings/settings.server";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { cachedUntilAnyChange } from "~/platform/cache.server";
import type { ActivityAction } from "~/platform/changes.server";
import { isMailOn } from "~/platform/mail/account.server";

export interface FirstStep {
  name: "brand" | "contact" | "product" | "quotes" | "mail" | "backup" | "sample";
  done: boolean;
  to: string;
}

/** Empty once every step is done. */
export async function listFirstSteps(app: App, user: User): Promise<FirstStep[]> {
  if (user.role !== "admin") return [];
  const steps = await readSteps(app);
  return steps.every(({ done }) => done) ? [] : steps;
}

const readSteps = cachedUntilAnyChange(async (app): Promise<FirstStep[]> => {
  const db = app.db.read;
  const brand = await brandSetting.read(db);
  const contact = await contactSetting.read(db);
  const { store, sheetUserId } = (await offsiteSetting.read(db)).value;
  const legal = await legalSetting.read(db);
  const hasCompany = legal.value.tradeName !== "" && !legal.sampleFields.includes("tradeName");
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
    { name: "product", done: await hasRows(ownProducts(db)), to: href("/admin/products/new") },
    // Every term is optional, so saving their form is enough.
    {
      name: "quotes",
      done: hasCompany && (await hasActivity(db, "quoteTerms.updated")),
      to: href("/admin/settings/:section", { section: hasCompany ? "quotes" : "legal" }),
    },
    { name: "mail", done: await isMailOn(app), to: href("/admin/mail") },
    {
      name: "backup",
      done: (store !== null && sheetUserId === null) || (await backupSetting.get(app)).lastAt !== null,
      to: href("/admin/backups"),
    },
  ];
  if (await hasActivity(db, "site.sampleLoaded"))
    steps.push({ name: "sample", done: !(await hasSample(app)), to: href("/admin/sample") });
  return steps;
});

function hasActivity(db: Reader, action: ActivityAction): Promise<boolean> {
  return hasRows(db.selectFrom("activity").where("action", "=", action));
}
