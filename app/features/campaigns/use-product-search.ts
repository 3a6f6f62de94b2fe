import { useEffect, useState } from "react";
import type { Picture } from "~/lib/picture";
import type { ChosenProduct } from "./product-lines";

const TYPING_PAUSE_MS = 200;

export interface FoundProducts {
  products: (ChosenProduct & { cover: Picture | null })[];
  total: number;
}

/** A plain fetch, because a fetcher's failure or redirect to the sign-in would take the open form with it. */
export function useProductSearch(search: string): FoundProducts | "failed" | null {
  const [found, setFound] = useState<FoundProducts | "failed" | null>(null);
  useEffect(() => {
    if (search === "") return undefined;
    let isCurrent = true;
    const ask = async (): Promise<void> => {
      const answer = await fetchProducts(search).catch(() => "failed" as const);
      if (isCurrent) setFound(answer);
    };
    const timer = setTimeout(() => void ask(), TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [search]);
  return search === "" ? null : found;
}

async function fetchProducts(search: string): Promise<FoundProducts | "failed"> {
  const response = await fetch(`/admin/campaigns/products?${new URLSearchParams({ search })}`, {
    redirect: "manual",
  });
  return response.ok ? ((await response.json()) as FoundProducts) : "failed";
}
