import type { ReactNode } from "react";
import { JsonLd } from "~/features/content/seo/json-ld";
import { imageAddress, useOrigin } from "~/features/content/seo/page-meta";
import type { PublicProduct } from "./queries.server";

// schema.org has MadeToOrder, but it is not among the values that Google accepts.
const AVAILABILITY = { available: "InStock", madeToOrder: "BackOrder", soldOut: "OutOfStock" };

export function ProductJsonLd({ product, address }: { product: PublicProduct; address: string }): ReactNode {
  const origin = useOrigin();
  // Search results show this price to everyone, so it is the one with KDV.
  const offer = product.grossKurus !== null && {
    "@type": "Offer",
    url: address,
    price: (product.grossKurus / 100).toFixed(2),
    priceCurrency: "TRY",
    availability: `https://schema.org/${AVAILABILITY[product.availability]}`,
  };
  const rating = product.ratingWithoutSamples;
  // A Product with neither is an error to search engines.
  if (!offer && !rating) return null;
  const data = {
    "@type": "Product",
    name: product.name,
    sku: product.code,
    url: address,
    description: product.description || undefined,
    category: product.category?.name,
    material: product.material || undefined,
    image: product.photos.map(({ picture }) => imageAddress(origin, picture)),
    offers: offer || undefined,
    aggregateRating: rating
      ? { "@type": "AggregateRating", ratingValue: rating.stars, ratingCount: rating.total }
      : undefined,
  };
  return <JsonLd data={data} />;
}
