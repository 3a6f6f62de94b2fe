import { hasRows } from "@database/expressions";
import { linkOf } from "~/features/catalogue/category-tree/outline";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { hasPublicCollection } from "~/features/catalogue/collections/queries.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { hasPublicPosts } from "~/features/content/blog/queries.server";
import { listPublicOwnPages } from "~/features/content/own-pages/queries.server";
import { hasFaqEntries } from "~/features/content/pages/faq/queries.server";
import { getPublicProjects } from "~/features/content/projects/queries.server";
import { findChat } from "~/features/content/social/chat/queries.server";
import { listPublicAccounts } from "~/features/content/social/queries.server";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { findLogo } from "~/features/settings/queries.server";
import {
  brandSetting,
  contactSetting,
  downloadSetting,
  englishSetting,
  legalSetting,
} from "~/features/settings/settings.server";
import type { Site } from "~/features/settings/site";
import { currentLanguage } from "~/lib/language";
import { internationalPhone, shownPhone } from "~/lib/phone.server";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { categoryMenuHtml } from "./category-menu.server";

const FOOTER_CATEGORIES = 6;

export const getSite = cachedUntilChange(async (app): Promise<Site> => {
  const brand = await brandSetting.get(app);
  const contact = await contactSetting.get(app);
  const tree = await getCategoryTree(app);
  const tops = tree.childrenOf(null).filter(({ active }) => active);
  const isNested = tree.all.some(({ id, parentId }) => parentId !== null && tree.isPublic(id));
  const isBeingSetUp = !(await hasRows(publicProducts(app.db.read)));
  const english = await englishSetting.get(app);
  const pages = (await listPublicOwnPages(app)).flatMap(({ title, slug, place }) =>
    place === "none" ? [] : { title, slug, inHeader: place === "header" },
  );
  return {
    ...(pages.length > 0 && { pages }),
    unused: await listUnused(app, isBeingSetUp),
    ...((await downloadSetting.get(app)).isOffered && { offersCatalogue: true }),
    ...(english.isOn && { hasEnglish: true }),
    ...(currentLanguage() === "en" && { currency: english.currency }),
    brand,
    logo: await findLogo(app),
    legal: await legalSetting.get(app),
    contact: { ...contact, phone: shownPhone(contact.phone), whatsapp: shownPhone(contact.whatsapp) },
    dial: { phone: internationalPhone(contact.phone), whatsapp: internationalPhone(contact.whatsapp) },
    accounts: await listPublicAccounts(app.db.read),
    chat: await findChat(app),
    categories: tops.slice(0, FOOTER_CATEGORIES).map(linkOf),
    categoryMenu: isNested
      ? {
          html: categoryMenuHtml(tree, tops),
          hasCollections: await hasPublicCollection(app.db.read),
        }
      : null,
    isBeingSetUp,
  };
});

/** A site without products keeps its usual links. Campaigns count when over too, so that the menu does not come and go. */
async function listUnused(app: App, isBeingSetUp: boolean): Promise<Site["unused"]> {
  const isUsed = {
    projects: (await getPublicProjects(app)).length > 0,
    campaigns: isBeingSetUp || (await getDiscounts(app)).length > 0,
    blog: isBeingSetUp || (await hasPublicPosts(app.db.read)),
    faq: isBeingSetUp || (await hasFaqEntries(app.db.read)),
  };
  return Object.entries(isUsed).flatMap(([section, used]) => (used ? [] : section));
}
