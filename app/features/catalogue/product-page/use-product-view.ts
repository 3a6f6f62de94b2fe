import { useLocation, useNavigation, useSearchParams } from "react-router";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { choiceQuery } from "~/features/catalogue/listing/choice-query";
import { cardAnchor } from "~/features/catalogue/listing/product-card";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import type { Destination } from "~/ui/form-link";
import { useHydrated } from "~/ui/use-hydrated";
import { namedFinishes } from "./named-finishes";
import type { PublicProduct } from "./queries.server";

export const PRODUCT_FORM_ID = "urun";
export const PRICE_ANCHOR = "fiyat";

export interface ProductView {
  photoIndex: number;
  /** At most one of each group. Looking at another finish's photo does not change them. */
  finishes: Finish[];
  /** Those that the address names and the chosen variant does not come in. */
  dropped: Finish[];
  /** The query that holds the choice and nothing else. */
  choice: string;
  /** Another variant is on its way, and what is shown is about to change. */
  isChanging: boolean;
  canAdd: boolean;
  quantity: string;
  tab: string | null;
  isZoomed: boolean;
  /** Props for a link that changes the view. Without JavaScript the page reloads, and returns to `anchor`. */
  link: (changes: Record<string, string | null>, anchor?: string) => Destination;
  linkToPhoto: (index: number) => Destination;
  linkToVariant: (code: string) => Destination;
  linkToFinish: (finish: Finish) => Destination;
}

/** The chosen variant, finishes, photo and tab live in the address, so they work without JavaScript and can be shared. */
export function useProductView(product: PublicProduct): ProductView {
  const { id, photos, finishGroups, variants, minQuantity } = product;
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const next = useNavigation().location;
  const hydrated = useHydrated();

  const named = namedFinishes(query, product.finishes);
  const dropped = named.filter((finish) => !finishGroups.some((group) => group.finishes.includes(finish)));
  const kept = named.filter((finish) => !dropped.includes(finish));
  const pictured = photos[variants?.photoIndex ?? 0]?.finishId;
  const finishes = finishGroups.flatMap(
    ({ finishes: offered }) =>
      kept.find((finish) => offered.includes(finish)) ??
      offered.find((finish) => offered.length === 1 || finish.id === pictured) ??
      [],
  );

  const namedPhoto = (parseId(query.get("photo")) ?? 0) - 1;
  // The finish that was chosen last comes last in the address.
  const finishPhoto = kept
    .map((finish) => photos.findIndex(({ finishId }) => finishId === finish.id))
    .findLast((index) => index >= 0);
  const photoIndex = photos[namedPhoto] ? namedPhoto : (variants?.photoIndex ?? finishPhoto ?? 0);

  const destination = (search: string, anchor: string): Destination => ({
    to: pathname + search + (hydrated ? "" : `#${anchor}`),
    replace: true,
    preventScrollReset: true,
  });
  const link: ProductView["link"] = (changes, anchor = cardAnchor(id)) =>
    destination(changeQuery(query, changes), anchor);
  // Worked out once, as there may be hundreds of links.
  const rest = changeQuery(query, { variant: null, finish: null, photo: null }).replace("?", "&");
  const chosen = variants?.chosen;
  const isChanging =
    next?.pathname === pathname && (new URLSearchParams(next.search).get("variant") ?? chosen) !== chosen;
  return {
    photoIndex,
    finishes,
    dropped,
    choice: choiceQuery(chosen, finishes),
    isChanging,
    canAdd: chosen !== null && !isChanging,
    quantity: query.get("quantity") ?? String(minQuantity),
    tab: query.get("tab"),
    isZoomed: query.has("zoom"),
    link,
    linkToPhoto: (index) => link({ photo: String(((index + photos.length) % photos.length) + 1) }),
    linkToVariant: (code) => destination(choiceQuery(code, named) + rest, PRICE_ANCHOR),
    linkToFinish: (finish) => {
      const others = named.filter(({ group }) => group !== finish.group);
      return destination(
        choiceQuery(variants && (chosen ?? query.get("variant")), [...others, finish]) + rest,
        photos.some(({ finishId }) => finishId === finish.id) ? cardAnchor(id) : PRICE_ANCHOR,
      );
    },
  };
}
