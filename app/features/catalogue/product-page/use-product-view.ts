import { useLocation, useSearchParams } from "react-router";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import type { Destination } from "~/ui/form-link";
import { useHydrated } from "~/ui/use-hydrated";
import type { PublicProduct } from "./queries.server";

export const PRODUCT_FORM_ID = "product-form";

export interface ProductView {
  photoIndex: number;
  /** Looking at another finish's photo does not change it. */
  finish: PublicProduct["finishes"][number] | undefined;
  quantity: string;
  tab: string | null;
  isZoomed: boolean;
  /** Props for a link that changes the view. Without JavaScript the page reloads, and returns to `anchor`. */
  link: (changes: Record<string, string | null>, anchor?: string) => Destination;
  linkToPhoto: (index: number) => Destination;
}

/** The chosen photo, finish and tab live in the address, so they work without JavaScript and can be shared. */
export function useProductView({ id, photos, finishes, minQuantity }: PublicProduct): ProductView {
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const hydrated = useHydrated();

  const namedFinish = finishes.find((finish) =>
    [finish.slug, String(finish.id)].includes(query.get("finish") ?? ""),
  );
  const namedPhoto = (parseId(query.get("photo")) ?? 0) - 1;
  const photoIndex = photos[namedPhoto]
    ? namedPhoto
    : Math.max(
        0,
        photos.findIndex(({ finishId }) => finishId === namedFinish?.id),
      );
  const firstFinish = finishes.find((finish) => finishes.length === 1 || finish.id === photos[0]?.finishId);

  const link: ProductView["link"] = (changes, anchor = cardAnchor(id)) => ({
    to: pathname + changeQuery(query, changes) + (hydrated ? "" : `#${anchor}`),
    replace: true,
    preventScrollReset: true,
  });
  return {
    photoIndex,
    finish: namedFinish ?? firstFinish,
    quantity: query.get("quantity") ?? String(minQuantity),
    tab: query.get("tab"),
    isZoomed: query.has("zoom"),
    link,
    linkToPhoto: (index) => link({ photo: String(((index + photos.length) % photos.length) + 1) }),
  };
}
