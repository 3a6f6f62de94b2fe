import { useRouteLoaderData } from "react-router";
import type { Currency } from "~/lib/currency";
import type { Picture } from "~/lib/picture";
import type { Platform } from "~/ui/platform-mark";
import type { Brand, Contact, Legal } from "./settings.server";

export interface Logo {
  picture: Picture;
  /** Designed for a dark background. */
  isLight: boolean;
}

export interface SocialAccount {
  platform: Platform;
  name: string;
  url: string;
}

export interface Chat {
  /** In international form. */
  phone: string;
  message: string;
  hours: string;
}

export interface CategoryMenuData {
  html: string;
  hasCollections: boolean;
}

/** The data of the site's layout. It is the same for all visitors. */
export interface Site {
  brand: Brand;
  logo: Logo | null;
  legal: Legal;
  contact: Contact;
  /** In international form, for links; null when there is no usable number. */
  dial: { phone: string | null; whatsapp: string | null };
  /** The active accounts that have an address, in order. */
  accounts: SocialAccount[];
  /** Null while the chat button is off. */
  chat: Chat | null;
  /** The first few of the top level. */
  categories: { name: string; slug: string }[];
  /** Null while no public category is under another. */
  categoryMenu: CategoryMenuData | null;
  /** True while no product is active. Empty sections show hints only then. */
  isBeingSetUp: boolean;
  /** Of the English site: what its prices are in, or null if it shows none. */
  currency?: Currency | null;
  hasEnglish?: true;
  /** The sections that the owner has never used, such as `blog`. Nothing links to them. */
  unused: string[];
  /** The owner's own pages that a menu links to. */
  pages?: { title: string; slug: string; inHeader: boolean }[];
  offersCatalogue?: true;
}

export function useSite(): Site {
  const layout = useRouteLoaderData<{ site: Site }>("routes/site/layout");
  if (!layout) throw new Error("Only public pages have the site's frame");
  return layout.site;
}
