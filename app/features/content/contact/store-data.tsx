import type { ReactNode } from "react";
import { JsonLd } from "~/features/content/seo/json-ld";
import { useOrigin } from "~/features/content/seo/page-meta";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { pictureUrl } from "~/lib/picture";
import { cleanLine } from "~/lib/turkish-text";
import { mapLinks } from "./map-links";

/** JSON-LD for the business, with only the fields that the owner has filled in. */
export function FurnitureStoreData(): ReactNode {
  const { brand, logo, legal, contact, dial, accounts } = useSite();
  const origin = useOrigin();
  const logoAddress = logo ? origin + pictureUrl(logo.picture, 480) : undefined;
  return (
    <JsonLd
      data={{
        "@type": "FurnitureStore",
        "@id": `${origin}${href("/")}#store`,
        url: `${origin}${href("/")}`,
        name: brand.name,
        slogan: brand.tagline || undefined,
        legalName: legal.tradeName || undefined,
        logo: logoAddress,
        image: logoAddress,
        telephone: dial.phone ?? undefined,
        email: contact.email || undefined,
        address: contact.address
          ? { "@type": "PostalAddress", streetAddress: cleanLine(contact.address) }
          : undefined,
        hasMap: contact.address ? mapLinks(contact).google : undefined,
        sameAs: accounts.length > 0 ? accounts.map(({ url }) => url) : undefined,
      }}
    />
  );
}
