import { listPublicCategories } from "~/features/catalogue/categories.server";
import { brandSetting, contactSetting } from "~/features/settings/settings.server";
import { internationalPhone } from "~/lib/phone.server";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Site } from "~/features/settings/site";

const FOOTER_CATEGORIES = 6;

export const getSite = cachedUntilChange(async (app): Promise<Site> => {
  const brand = await brandSetting.get(app);
  const contact = await contactSetting.get(app);
  const categories = await listPublicCategories(app);
  return {
    brand,
    contact,
    dial: { phone: internationalPhone(contact.phone), whatsapp: internationalPhone(contact.whatsapp) },
    categories: categories.slice(0, FOOTER_CATEGORIES).map(({ name, slug }) => ({ name, slug })),
  };
});
