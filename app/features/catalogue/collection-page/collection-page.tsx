import { clsx } from "clsx";
import type { ReactNode } from "react";
import { FavoriteButton } from "~/features/catalogue/favorites/favorites";
import { AddToBasketButton } from "~/features/catalogue/listing/add-to-basket";
import { cardPath } from "~/features/catalogue/listing/card-path";
import { cardAnchor, CardPhoto } from "~/features/catalogue/listing/product-card";
import { PriceTag } from "~/features/pricing/prices/price-tag";
import { formatNumber } from "~/lib/numbers";
import { offsetOf } from "~/lib/paging";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Pagination } from "~/ui/pagination";
import { titleSize } from "~/ui/title-size";
import { Cover } from "./cover";
import type { CollectionPageData } from "./queries.server";

/** Laid out as a catalogue's chapter: an opening spread, then numbered plates. */
export function CollectionPage({ collection }: { collection: CollectionPageData }): ReactNode {
  const { name, products, paging } = collection;
  const opens = paging.page === 1;
  const cover = opens && collection.cover;
  // Four would leave one alone on a row of three.
  const columns = products.length === 4 ? "md:grid-cols-4" : "md:grid-cols-3";
  return (
    <>
      {cover && (
        <Cover
          picture={cover}
          sizes="(min-width: 1344px) 1280px, 96vw"
          priority
          className="rounded-xl lg:aspect-5/2"
        />
      )}
      <div className="grid gap-x-6 gap-y-4 py-6 md:grid-cols-2 lg:py-12">
        <div className="min-w-0">
          <p className="eyebrow mb-2.5">
            {t("site:collections.one")} · {t("productCount", { total: formatNumber(paging.total) })}
          </p>
          <h1 className={clsx("heading", titleSize(name, "text-5xl lg:text-7xl"))}>{own(name)}</h1>
        </div>
        {opens && collection.description && (
          <p className="min-w-0 font-display text-lg whitespace-pre-line text-muted md:pt-7 lg:text-xl lg:leading-8">
            {own(collection.description)}
          </p>
        )}
      </div>
      <ul className={clsx("grid grid-cols-2 gap-x-3 gap-y-9 sm:gap-x-6", columns)}>
        {products.map((product, nth) => (
          <Plate key={product.id} product={product} number={offsetOf(paging) + nth + 1} />
        ))}
      </ul>
      <Pagination paging={paging} />
    </>
  );
}

function Plate({
  product,
  number,
}: {
  product: CollectionPageData["products"][number];
  number: number;
}): ReactNode {
  return (
    <li id={cardAnchor(product.id)} className="group relative flex min-w-0 flex-col">
      <p className="flex justify-between gap-3 border-t border-ink py-2.5 text-caption">
        <span className="font-semibold">{String(number).padStart(2, "0")}</span>
        <span className="truncate text-muted">{own(product.category?.name)}</span>
      </p>
      <CardPhoto product={product} sizes="(min-width: 1344px) 410px, (min-width: 768px) 31vw, 46vw" />
      <h2 className="heading mt-3 text-lg lg:text-[1.4rem]">
        <Link to={cardPath(product)} className="card-link">
          {own(product.name)}
        </Link>
      </h2>
      <p className="mt-1 text-caption wrap-anywhere text-muted">{product.code}</p>
      {product.measures && <p className="text-caption text-muted">{product.measures}</p>}
      <div className="mt-auto grid gap-2 pt-3">
        <PriceTag price={product.price} />
        <AddToBasketButton product={product} />
      </div>
      <FavoriteButton product={product} className="absolute top-12 right-1.5" />
    </li>
  );
}
