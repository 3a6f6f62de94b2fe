import { clsx } from "clsx";
import type { ReactNode } from "react";
import { FavoriteButton } from "~/features/catalogue/favorites/favorites";
import { discountPercent } from "~/features/pricing/prices/price";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { PhotoTile } from "~/ui/picture";
import { Stars } from "~/ui/stars";
import { Swatch } from "~/ui/swatch";
import { AddToBasketButton } from "./add-to-basket";
import { cardPath } from "./card-path";
import type { ProductCardData } from "./cards.server";

export interface CardProps {
  product: ProductCardData;
  sizes: string;
  /** Below a section's own heading, names are one level deeper. */
  heading: "h2" | "h3";
  priority?: boolean;
  children?: ReactNode;
}

/** Where a page that was reloaded without JavaScript scrolls back to. */
export function cardAnchor(productId: number): string {
  return `urun-${productId}`;
}

export function ProductCard({ product, sizes, heading, priority, children }: CardProps): ReactNode {
  return (
    <li id={cardAnchor(product.id)} className="group relative flex min-w-0 flex-col">
      <CardPhoto {...{ product, sizes, priority }} className="mb-3" />
      <Name product={product} as={heading} className="line-clamp-2 text-sm leading-5 sm:text-body" />
      <div className="my-0.5 flex items-center justify-between gap-2">
        <p className={clsx("text-caption", product.soughtVariant ? "min-w-0" : "truncate text-muted")}>
          {product.soughtVariant ?? product.category?.name ?? t("site:product.noCategory")}
        </p>
        <Swatches product={product} />
      </div>
      <PriceTag price={product.price} />
      {product.rating && <Stars {...product.rating} className="mt-1 text-caption text-muted" />}
      <div className="mt-auto grid gap-2 pt-3">
        <AddToBasketButton product={product} />
        {children}
      </div>
      <FavoriteButton product={product} className="absolute top-1.5 right-1.5" />
    </li>
  );
}

export function ProductRow({ product, heading, priority }: CardProps): ReactNode {
  return (
    <li id={cardAnchor(product.id)} className="group relative flex gap-4 border-b py-4 first:pt-0 sm:gap-6">
      <div className="relative w-36 shrink-0 sm:w-48">
        <CardPhoto {...{ product, priority }} sizes="192px" />
        <FavoriteButton product={product} className="absolute top-0.5 right-0.5" />
      </div>
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1.5 sm:py-2">
        <Name product={product} as={heading} className="sm:text-lg" />
        <p className="text-caption wrap-anywhere text-muted">
          {product.category?.name ?? t("site:product.noCategory")} · {product.code}
          {product.soughtVariant && ` · ${product.soughtVariant}`}
        </p>
        {product.rating && <Stars {...product.rating} className="text-caption text-muted" />}
        <p className="max-w-2xl text-sm wrap-anywhere text-muted max-sm:hidden">{own(product.summary)}</p>
        <Swatches product={product} />
        <div className="mt-auto flex w-full flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <PriceTag price={product.price} />
          <AddToBasketButton product={product} />
        </div>
      </div>
    </li>
  );
}

export function ProductBadges({
  product,
  withPercent,
}: {
  product: ProductCardData;
  withPercent?: boolean;
}): ReactNode {
  const percent = withPercent && product.price ? discountPercent(product.price) : 0;
  return (
    <div className="photo-badges">
      {product.availability === "soldOut" && <PhotoBadge tone="dark">{t("site:product.soldOut")}</PhotoBadge>}
      {product.price?.wasKurus && (
        <PhotoBadge tone="accent">
          {percent > 0 ? t("site:price.percentOff", { percent }) : t("site:price.discount")}
        </PhotoBadge>
      )}
      {product.isNew && <PhotoBadge>{t("site:product.new")}</PhotoBadge>}
    </div>
  );
}

export function CardPhoto({
  product,
  className,
  ...image
}: Pick<CardProps, "product" | "sizes" | "priority"> & { className?: string }): ReactNode {
  return (
    <PhotoTile
      picture={product.cover}
      alt={product.name}
      {...image}
      className={clsx("card-photo", className)}
    >
      <ProductBadges product={product} />
      {product.availability === "madeToOrder" && (
        <div className="absolute bottom-3 left-3 flex">
          <PhotoBadge>{t("site:product.madeToOrder")}</PhotoBadge>
        </div>
      )}
    </PhotoTile>
  );
}

/** The link covers the whole card. */
function Name({
  product,
  as: Heading,
  className,
}: {
  product: ProductCardData;
  as: "h2" | "h3";
  className: string;
}): ReactNode {
  return (
    <Heading className={clsx("max-w-full font-semibold", className)}>
      <Link to={cardPath(product)} className="card-link">
        {own(product.name)}
      </Link>
    </Heading>
  );
}

function Swatches({
  product: { finishes, moreFinishes, soughtFinish },
}: Pick<CardProps, "product">): ReactNode {
  if (finishes.length === 0) return null;
  if (soughtFinish) {
    return (
      <p className="flex max-w-2/3 shrink-0 items-center gap-1.5 text-caption">
        <Swatch color={soughtFinish.swatch} photo={soughtFinish.photo} className="size-3.5" />
        <span className="truncate">{own(soughtFinish.name)}</span>
      </p>
    );
  }
  return (
    <p className="card-swatches">
      <span className="sr-only">{finishes.map(({ name }) => name).join(", ")}</span>
      {finishes.map(({ swatch, photo }, nth) => (
        <Swatch key={nth} color={swatch} photo={photo} className="size-3.5" />
      ))}
      {moreFinishes && <span>+{moreFinishes}</span>}
    </p>
  );
}
