import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Faq } from "./faq";

/** The search keeps the chosen category, and each chip keeps the search. */
export function FaqFilters({
  categories,
  chosen,
  search,
}: Omit<Faq, "groups"> & { search: string }): ReactNode {
  const query = new URLSearchParams(search ? { search } : {});
  const inUse = categories.filter(({ entryCount }) => entryCount > 0);
  return (
    <>
      <QueryForm action={href("/faq")} query={query} searchAsYouType className="mt-5 lg:mt-8">
        <SearchInput placeholder={t("site:pages.faq.search")} defaultValue={search} />
        {chosen && <input type="hidden" name="category" value={chosen.slug} />}
      </QueryForm>
      {inUse.length > 0 && (
        <nav aria-label={t("site:pages.faq.categories")} className="mt-4 flex flex-wrap gap-2">
          {[null, ...inUse].map((category) => (
            <Link
              key={category?.id ?? 0}
              to={href("/faq") + changeQuery(query, { category: category?.slug ?? null })}
              preventScrollReset
              aria-current={category?.id === chosen?.id}
              className="chip max-w-full aria-[current=true]:border-ink aria-[current=true]:bg-ink aria-[current=true]:text-page"
            >
              <span className="truncate">{category?.name ?? t("all")}</span>
            </Link>
          ))}
        </nav>
      )}
    </>
  );
}
