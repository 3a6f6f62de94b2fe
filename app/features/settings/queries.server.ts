import { cachedUntilChange } from "~/platform/cache.server";
import { SETTING_GROUPS, type Settings } from "./schema.server";

export const getSettings = cachedUntilChange(async (app): Promise<Settings> => {
  const rows = await app.db.read.selectFrom("settings").select(["name", "value"]).execute();
  const stored = (group: keyof Settings): unknown =>
    JSON.parse(rows.find((row) => row.name === group)?.value ?? "{}");
  return {
    brand: SETTING_GROUPS.brand.parse(stored("brand")),
    contact: SETTING_GROUPS.contact.parse(stored("contact")),
    catalogue: SETTING_GROUPS.catalogue.parse(stored("catalogue")),
  };
});
