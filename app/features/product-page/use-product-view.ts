import { useLocation, useSearchParams, type LinkProps } from "react-router";
import { cardAnchor } from "~/features/catalogue/product-card";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import { useHydrated } from "~/ui/use-hydrated";
import type { PublicProduct } from "./queries.server";

type ViewLink = Pick<LinkProps, "replace" | "preventScrollReset" | "rel"> & { to: string };

export interface ProductView {
  photoIndex: number;
  finish: PublicProduct["finishes"][number] | undefined;
  tab: string | null;
  isZoomed: boolean;
  /** Props for a link that changes the view. Without JavaScript the page reloads, and returns to `anchor`. */
  link: (changes: Record<string, string | null>, anchor?: string) => ViewLink;
  linkToPhoto: (index: number) => ViewLink;
}

/** The chosen photo, finish and tab live in the address, so they work without JavaScript and can be shared. */
export function useProductView({ id, photos, finishes }: PublicProduct): ProductView {
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const hydrated = useHydrated();

  const namedFinish = finishes.find(({ slug }) => slug === query.get("finish"));
  const namedPhoto = (parseId(query.get("photo")) ?? 0) - 1;
  const photoIndex = photos[namedPhoto]
    ? namedPhoto
    : Math.max(
        0,
        photos.findIndex(({ finishId }) => finishId === namedFinish?.id),
      );
  const finishOf = (index: number): ProductView["finish"] =>
    finishes.find((finish) => finish.id === photos[index]?.finishId);

  const link: ProductView["link"] = (changes, anchor = cardAnchor(id)) => ({
    to: pathname + changeQuery(query, changes) + (hydrated ? "" : `#${anchor}`),
    replace: true,
    preventScrollReset: true,
    rel: "nofollow",
  });
  return {
    photoIndex,
    finish: namedFinish ?? finishOf(photoIndex),
    tab: query.get("tab"),
    isZoomed: query.has("zoom"),
    link,
    linkToPhoto(index) {
      const wrapped = (index + photos.length) % photos.length;
      return link({ photo: String(wrapped + 1), finish: (finishOf(wrapped) ?? namedFinish)?.slug ?? null });
    },
  };
}
