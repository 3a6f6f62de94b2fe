import { clsx } from "clsx";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { comparePath } from "~/features/catalogue/listing/compare-path";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { Thumbnail } from "~/ui/picture";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Comparison } from "./comparison";

/** By the number of products, it fills the rest of their row. */
const SPANS = ["md:col-span-4", "md:col-span-3", "md:col-span-2", "md:col-span-1"];

export function ProductAdder({
  products,
  suggestions,
}: Pick<Comparison, "products" | "suggestions">): ReactNode {
  const [query] = useSearchParams();
  const search = searchText(query);
  return (
    <li
      className={clsx(
        "@container col-span-2 min-w-0 rounded-xl border border-dashed border-field p-4 print:hidden",
        SPANS[products.length],
      )}
    >
      <h2 className="mb-3 font-semibold">{t("compare:addTitle")}</h2>
      <QueryForm action={href("/compare")} query={query} searchAsYouType className="max-w-md">
        <input type="hidden" name="products" value={products.map(({ slug }) => slug).join()} />
        <SearchInput placeholder={t("compare:search")} defaultValue={search} />
      </QueryForm>
      <output className="mt-3 block text-sm text-muted">
        {search !== "" && suggestions.length === 0 && t("compare:noMatch")}
      </output>
      <ul className="grid gap-x-8 @xl:grid-cols-2">
        {suggestions.map((product) => (
          <li key={product.slug} className="min-w-0">
            <Link
              to={comparePath([...products, product])}
              rel="nofollow"
              aria-label={`${t("compare:add")}: ${product.name} ${product.note}`}
              className="flex items-center gap-3 py-1.5 hover:text-accent"
            >
              <Thumbnail picture={product.cover} className="size-12 @max-3xs:hidden @xl:size-18" />
              <span className="min-w-0 flex-1 text-sm">
                <span className="line-clamp-2 font-medium">{own(product.name)}</span>{" "}
                <span className="block truncate text-caption text-muted">{product.note}</span>
              </span>
              <Plus size={18} />
            </Link>
          </li>
        ))}
      </ul>
    </li>
  );
}
