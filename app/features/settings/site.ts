import { useRouteLoaderData } from "react-router";
import type { Picture } from "~/lib/picture";
import type { Platform } from "~/ui/platform-mark";
import type { Brand, Contact, Legal } from "./settings.server";

export interface Logo {
  picture: Picture;
  /** Drawn for a dark ground. */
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

/** What the frame around every public page shows. The same for all visitors. */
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
  categories: { name: string; slug: string }[];
  /** No product is active yet. Only then does a page point out what is missing. */
  isBeingSetUp: boolean;
}

export function useSite(): Site {
  const layout = useRouteLoaderData<{ site: Site }>("routes/site/layout");
  if (!layout) throw new Error("Only public pages have the site's frame");
  return layout.site;
}
