import { useEffect, useState } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

const TYPING_PAUSE_MS = 200;

export interface Found<Product> {
  products: Product[];
  total: number;
}

/** Uses fetch, because a fetcher's error or redirect to the sign-in page would unmount the open form. */
export function useProductSearch<Product>(path: string, search: string): Found<Product> | "failed" | null {
  const [found, setFound] = useState<Found<Product> | "failed" | null>(null);
  useEffect(() => {
    if (search === "") return undefined;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const answer = await fetchProducts<Product>(path, search).catch(() => "failed" as const);
      if (isCurrent) setFound(answer);
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, search]);
  return search === "" ? null : found;
}

async function fetchProducts<Product>(path: string, search: string): Promise<Found<Product> | "failed"> {
  const response = await fetch(`${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams({ search })}`, {
    redirect: "manual",
  });
  return response.ok ? ((await response.json()) as Found<Product>) : "failed";
}

export function describeFound({ total, products }: Found<unknown>): string {
  if (total === 0) return t("site:list.noMatch");
  const key = total > products.length ? "foundMore" : "found";
  return t(`admin:productSearch.${key}`, { total: formatNumber(total), shown: products.length });
}
