import "~/locales/compare-texts.client";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_COMPARED, type Comparison } from "~/features/catalogue/compare/comparison";
import { ComparisonTable } from "~/features/catalogue/compare/comparison-table";
import { ProductAdder } from "~/features/catalogue/compare/product-adder";
import { readComparison } from "~/features/catalogue/compare/queries.server";
import { comparePath } from "~/features/catalogue/listing/compare-path";
import { ProductCard } from "~/features/catalogue/listing/product-card";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { Link } from "~/ui/link";
import type { Route } from "./+types/compare";

export const handle: RouteHandle = { cache: "untilChange", query: ["products", "search"] };

export function loader({ url, context }: Route.LoaderArgs): Promise<Comparison> {
  return readComparison(context.get(appContext), url.searchParams);
}

export default function Compare({ loaderData }: Route.ComponentProps): ReactNode {
  const { products, waiting, notes, rows, suggestions } = loaderData;
  const title = t("compare:title");
  const isFull = products.length === MAX_COMPARED;
  return (
    <Page name={title} trail={[{ label: t("products"), to: href("/products") }]}>
      <PageMeta
        title={title}
        description={products.map(({ name }) => name).join(", ")}
        image={products[0]?.cover}
        noindex
      />
      <PageTitle>{title}</PageTitle>
      <p className="mt-2 mb-5 text-sm text-muted lg:mb-7 print:hidden">
        {t("compare:intro", { max: MAX_COMPARED })}{" "}
        {isFull && waiting.length === 0 && t("compare:notes.full")}
      </p>
      {notes.length > 0 && (
        <div role="note" className="mb-5 space-y-1 rounded-xl bg-wash p-4 text-sm lg:mb-7">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      <ul className="grid grid-cols-2 gap-x-3 gap-y-5 sm:gap-x-6 md:grid-cols-4">
        {products.map((product) => (
          <ProductCard
            key={product.id}
            product={product}
            heading="h2"
            sizes="(min-width: 1344px) 302px, (min-width: 768px) 23vw, 46vw"
            priority
          >
            <Link
              to={comparePath([...products.filter((other) => other !== product), ...waiting])}
              rel="nofollow"
              preventScrollReset
              aria-label={`${t("compare:remove")}: ${product.name}`}
              className="relative -mt-2 flex min-h-11 items-center justify-center gap-1.5 text-sm text-muted hover:text-accent print:hidden"
            >
              <X size={16} />
              {t("compare:remove")}
            </Link>
          </ProductCard>
        ))}
        {!isFull && <ProductAdder products={products} suggestions={suggestions} />}
      </ul>
      {products.length > 0 && <ComparisonTable products={products} rows={rows} />}
    </Page>
  );
}
