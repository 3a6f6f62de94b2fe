import { useRouteLoaderData } from "react-router";
import type { Brand, Contact } from "./settings.server";

/** What the frame around every public page shows. The same for all visitors. */
export interface Site {
  brand: Brand;
  contact: Contact;
  /** In international form, for links; null when there is no usable number. */
  dial: { phone: string | null; whatsapp: string | null };
  categories: { name: string; slug: string }[];
}

export function useSite(): Site {
  const layout = useRouteLoaderData<{ site: Site }>("routes/site/layout");
  if (!layout) throw new Error("Only public pages have the site's frame");
  return layout.site;
}
