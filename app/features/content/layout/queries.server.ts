import { listPublicCategories } from "~/features/catalogue/listing/categories.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { findChat } from "~/features/content/social/chat/queries.server";
import { findLogo } from "~/features/settings/queries.server";
import { brandSetting, contactSetting, legalSetting } from "~/features/settings/settings.server";
import { listPublicAccounts } from "~/features/content/social/queries.server";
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
    logo: await findLogo(app),
    legal: await legalSetting.get(app),
    contact,
    dial: { phone: internationalPhone(contact.phone), whatsapp: internationalPhone(contact.whatsapp) },
    accounts: await listPublicAccounts(app.db.read),
    chat: await findChat(app),
    categories: categories.slice(0, FOOTER_CATEGORIES).map(({ name, slug }) => ({ name, slug })),
    isBeingSetUp: !(await publicProducts(app.db.read).select("products.id").limit(1).executeTakeFirst()),
  };
});
