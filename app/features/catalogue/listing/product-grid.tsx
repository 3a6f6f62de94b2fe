import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ProductCardData } from "./cards.server";
import { ProductCard, ProductRow } from "./product-card";

const GRID = "grid grid-cols-2 gap-x-3 gap-y-7 sm:gap-x-6 sm:gap-y-9";
const LAYOUTS = {
  three: { className: "md:grid-cols-3", sizes: "(min-width: 1344px) 410px, (min-width: 768px) 31vw, 46vw" },
  besideFilters: {
    className: "md:grid-cols-3",
    sizes: "(min-width: 1024px) 320px, (min-width: 768px) 31vw, 46vw",
  },
  four: { className: "md:grid-cols-4", sizes: "(min-width: 1344px) 302px, (min-width: 768px) 23vw, 46vw" },
};
const SKELETON_CARDS = 8;
const FIRST_SCREEN_CARDS = 4;

interface Props {
  products: ProductCardData[];
  layout: keyof typeof LAYOUTS | "rows";
  /** The grid is the page's own content, rather than one of its sections. */
  isMain?: boolean;
  footer?: (product: ProductCardData) => ReactNode;
}

export function ProductGrid({ products, layout, isMain, footer }: Props): ReactNode {
  const Item = layout === "rows" ? ProductRow : ProductCard;
  const grid = layout === "rows" ? null : LAYOUTS[layout];
  return (
    <ul className={clsx(grid && [GRID, grid.className])}>
      {products.map((product, index) => (
        <Item
          key={product.id}
          product={product}
          sizes={grid?.sizes ?? ""}
          heading={isMain ? "h2" : "h3"}
          priority={isMain && index < FIRST_SCREEN_CARDS}
        >
          {footer?.(product)}
        </Item>
      ))}
    </ul>
  );
}

export function ProductGridSkeleton(): ReactNode {
  return (
    <div className={clsx(GRID, LAYOUTS.besideFilters.className, "animate-pulse")}>
      {Array.from({ length: SKELETON_CARDS }, (_, index) => (
        <div key={index} data-skeleton className="space-y-2.5 *:rounded-lg *:bg-wash">
          <div className="aspect-square" />
          <div className="h-4 w-3/4" />
          <div className="h-4 w-1/3" />
        </div>
      ))}
    </div>
  );
}
