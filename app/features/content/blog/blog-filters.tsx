import { clsx } from "clsx";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { QueryForm } from "~/ui/query-form";
import { blogPath, type BlogFilter } from "./filters";
import type { PostCategory } from "./post";

export function BlogFilters({
  filter: { search, category },
  categories,
}: {
  filter: BlogFilter;
  categories: PostCategory[];
}): ReactNode {
  const placeholder = t("site:blog.search");
  return (
    <div className="mt-5 mb-7 flex flex-col gap-x-10 gap-y-4 lg:mt-7 lg:flex-row lg:items-start">
      <nav aria-label={t("categories")} className="flex min-w-0 flex-1 flex-wrap gap-2">
        {[{ key: "", name: t("all") }, ...categories].map(({ key, name }) => (
          <Link
            key={key}
            to={blogPath(key, search)}
            preventScrollReset
            aria-current={key === category ? "true" : undefined}
            className={clsx("chip max-w-full", key === category && "border-ink bg-ink font-medium text-page")}
          >
            <span className="truncate">{own(name)}</span>
          </Link>
        ))}
      </nav>
      <QueryForm
        action={href("/blog")}
        query={new URLSearchParams({ search })}
        className="flex gap-2 lg:w-84"
      >
        <input
          type="search"
          name="search"
          defaultValue={search}
          placeholder={placeholder}
          aria-label={placeholder.replace(/\.+$/, "")}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
          enterKeyHint="search"
          className="control"
        />
        {category && <input type="hidden" name="category" value={category} />}
        <Button>{t("search")}</Button>
      </QueryForm>
    </div>
  );
}
