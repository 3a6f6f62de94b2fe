import { use, type ReactNode } from "react";
import { choiceQuery } from "~/features/catalogue/listing/choice-query";
import { JsonLd } from "~/features/content/seo/json-ld";
import { imageAddress, useOrigin } from "~/features/content/seo/page-meta";
import type { Currency } from "~/lib/currency";
import { CurrencyContext } from "~/ui/use-money";
import type { PublicProduct, VariantOffer } from "./queries.server";

// schema.org has MadeToOrder, but it is not among the values that Google accepts.
const AVAILABILITY = { available: "InStock", madeToOrder: "BackOrder", soldOut: "OutOfStock" };

export function ProductJsonLd({ product, address }: { product: PublicProduct; address: string }): ReactNode {
  const currency = use(CurrencyContext);
  const origin = useOrigin();
  const { variants, ratingWithoutSamples: rating } = product;
  // A Product with neither an offer nor a rating is an error to search engines.
  if (!product.price && !rating) return null;
  const code = variants?.code ?? product.code;
  const data = {
    "@type": "Product",
    name: product.name,
    sku: code,
    url: address,
    description: product.description || undefined,
    category: product.categoryPath || undefined,
    material: product.material || undefined,
    image: product.photos.map(({ picture }) => imageAddress(origin, picture)),
    aggregateRating: rating
      ? { "@type": "AggregateRating", ratingValue: rating.stars, ratingCount: rating.total }
      : undefined,
  };
  if (!variants || !product.price)
    return <JsonLd data={{ ...data, offers: offerOf(product, address, currency) }} />;

  const properties = variants.axes.map(({ property }) => property);
  const variesBy = [...new Set(properties)].filter((property) => property !== null);
  const hasVariant = variants.offers.map((variant) => {
    const described: Record<string, unknown> = {
      "@type": "Product",
      name: `${product.name}, ${variant.options.join(", ")}`,
      sku: variant.code,
      image: variant.picture ? imageAddress(origin, variant.picture) : undefined,
      offers: offerOf(variant, address + choiceQuery(variant.code, []), currency),
    };
    for (const property of variesBy)
      described[property] = variant.options.filter((_, axis) => properties[axis] === property).join(", ");
    return described;
  });
  return (
    <JsonLd
      data={{
        ...data,
        "@type": "ProductGroup",
        productGroupID: code,
        variesBy: variesBy.map((property) => `https://schema.org/${property}`),
        hasVariant,
      }}
    />
  );
}

/** Search results show this price to everyone, so it is the one with KDV. */
function offerOf(
  { grossKurus, availability }: Pick<VariantOffer, "grossKurus" | "availability">,
  url: string,
  priceCurrency: Currency,
): object | undefined {
  if (grossKurus === null) return undefined;
  return {
    "@type": "Offer",
    url,
    price: (grossKurus / 100).toFixed(2),
    priceCurrency,
    availability: `https://schema.org/${AVAILABILITY[availability]}`,
  };
}
