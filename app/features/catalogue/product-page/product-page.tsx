import type { ReactNode } from "react";
import { DocumentLinks } from "~/features/catalogue/documents/document-links";
import { TypedFormContext } from "~/features/catalogue/favorites/favorites";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { ProductGrid } from "~/features/catalogue/listing/product-grid";
import { ProductReviews } from "~/features/sales/reviews/product-reviews";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Section } from "~/ui/section";
import { Details } from "./details";
import { Gallery } from "./gallery";
import type { PublicProduct } from "./queries.server";
import { Summary } from "./summary";
import { PRODUCT_FORM_ID, useProductView } from "./use-product-view";
import { ZoomDialog } from "./zoom-dialog";

export function ProductPage({
  product,
  address,
  children,
}: {
  /** Sections from other features, between its collection and its reviews. */
  children: ReactNode;
  product: PublicProduct;
  address: string;
}): ReactNode {
  const view = useProductView(product);
  const { brand, contact } = useSite();
  return (
    <TypedFormContext value={PRODUCT_FORM_ID}>
      {/* Enter presses a form's first button, which would otherwise open the photo. */}
      <button
        form={PRODUCT_FORM_ID}
        name="product"
        value={product.id}
        disabled={!view.canAdd}
        tabIndex={-1}
        aria-hidden
        className="sr-only"
      >
        {t("site:basket.add")}
      </button>
      <div className="mb-5 hidden items-baseline justify-between gap-6 border-b pb-2 print:flex">
        <p className="heading text-xl">{brand.name}</p>
        <p className="text-xs">{[contact.phone, contact.email].filter(Boolean).join(" · ")}</p>
      </div>
      <div
        id={cardAnchor(product.id)}
        className="grid scroll-mt-40 gap-6 md:grid-cols-2 md:gap-8 lg:grid-cols-[minmax(0,1.53fr)_minmax(0,1fr)] lg:gap-14 print:grid-cols-[9fr_11fr]! print:gap-6!"
      >
        <Gallery product={product} view={view} />
        <Summary product={product} view={view} address={address} />
      </div>
      <Details product={product} view={view} />
      {product.documents.length > 0 && (
        <Section title={t("site:product.documents")}>
          <DocumentLinks documents={product.documents} />
        </Section>
      )}
      <p className="mt-4 hidden border-t pt-2 text-xs text-muted print:block">
        {t("site:product.moreAt", { address: product.variants ? address + view.choice : address })}
      </p>
      {product.family && (
        <Section
          eyebrow={product.family.name}
          title={t("site:collections.rest")}
          more={{
            label: t("site:collections.open"),
            to: href("/collection/:slug", { slug: product.family.slug }),
          }}
        >
          <ProductGrid products={product.family.products} layout="three" />
        </Section>
      )}
      {children}
      {product.rating && (
        <Section
          title={t("site:reviews.title")}
          more={
            product.rating.total > product.reviews.length
              ? { label: t("site:reviews.all"), to: href("/product/:slug/reviews", { slug: product.slug }) }
              : undefined
          }
        >
          <ProductReviews rating={product.rating} reviews={product.reviews} />
        </Section>
      )}
      {product.similar.length > 0 && (
        <Section title={t("site:product.similar")}>
          <ProductGrid products={product.similar} layout="three" />
        </Section>
      )}
      <ZoomDialog product={product} view={view} />
    </TypedFormContext>
  );
}
