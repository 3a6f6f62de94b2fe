import { useEffect } from "react";
import { useFetcher, type FetcherWithComponents } from "react-router";
import { parseIds } from "~/lib/ids";
import { inOrderOf } from "~/lib/ordering";
import { fetchRouteModules } from "~/ui/route-modules";
import { orderOf } from "./move-buttons";

interface OrderForm<Row> {
  fetcher: FetcherWithComponents<unknown>;
  /** Optimistically reordered while a save is pending. */
  rows: Row[];
  reorder: (rows: Row[]) => void;
}

/** For a `SortableList` with `OrderButtons`, both of which post the whole `order` to `action`. */
export function useOrderForm<Row extends { id: number }>(saved: Row[], action: string): OrderForm<Row> {
  const fetcher = useFetcher<unknown>();
  // A drop posts without a submit event, so it cannot be held until these are here.
  useEffect(() => void fetchRouteModules(action), [action]);
  const pending = fetcher.formData?.get("order");
  return {
    fetcher,
    rows: typeof pending === "string" ? inOrderOf(parseIds([pending]), saved) : saved,
    reorder: (rows) => void fetcher.submit({ order: orderOf(rows) }, { method: "post", action }),
  };
}
