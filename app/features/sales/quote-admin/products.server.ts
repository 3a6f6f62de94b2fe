import { finishGroups, type Finish } from "~/features/catalogue/finishes/finish";
import { soughtVariants } from "~/features/catalogue/listing/sought-variants.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import type { Variant } from "~/features/catalogue/products/product";
import { linesFrom, readCatalogue } from "~/features/sales/quotes/catalogue-lines.server";
import type { Basis } from "~/features/sales/quotes/export-terms";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { inOrderOf } from "~/lib/ordering";
import type { App } from "~/platform/app.server";
import type { Found } from "~/ui/panel/use-product-search";
import { typedLinesOf } from "./editor-schema.server";
import type { Listing } from "./listing";
import { listingsFrom } from "./listings.server";
import type { TypedLine } from "./typed-lines";

const SHOWN_PRODUCTS = 6;
const SHOWN_VARIANTS = 6;
const SHOWN_FINISHES = 12;

export interface Choice {
  /** A variant's values, a finish, or a blank. */
  label: string;
  swatch: Pick<Finish, "swatch" | "photo"> | null;
  line: TypedLine;
}

export interface PickerProduct {
  code: string;
  active: boolean;
  listing: Listing;
  /** The variants that fit the search, or a plain product's few finishes, or one alone. The line chooses the rest. */
  choices: Choice[];
}

/** Inactive products too: the seller may offer what the site does not show. */
export async function searchPickerProducts(
  app: App,
  search: string,
  withCosts: boolean,
  basis: Basis,
): Promise<Found<PickerProduct>> {
  const filter = parseAdminProductFilter(new URLSearchParams({ search }));
  const { products, paging } = await listAdminProducts(app, filter);
  const ids = products.slice(0, SHOWN_PRODUCTS).map(({ id }) => id);
  const catalogue = await readCatalogue(app.db.read, ids, basis);
  const listings = await listingsFrom(app.db.read, catalogue, app.now(), withCosts);
  const lineOf = linesFrom(catalogue, "seller", app.now());
  const found = inOrderOf(ids, [...catalogue.products.values()]);
  const sought = await soughtVariants(
    app,
    filter.search,
    found.map(({ id, draft: { name, code, variants } }) => ({
      id,
      name,
      code,
      variantCount: variants.length,
    })),
  );

  const picked = found.flatMap(({ id, draft }) => {
    const listing = listings[id];
    const quantity = Math.min(draft.minQuantity, MAX_QUANTITY);
    const finishes = catalogue.library.filter((finish) => draft.finishIds.includes(finish.id));
    const fitting = sought.get(id)?.map(({ code }) => code);
    const variants = draft.variants.filter(({ code, active }) => active && (fitting?.includes(code) ?? true));
    const choices = startingPicks(variants, finishes).flatMap(({ label, swatch, ...pick }) => {
      const line = lineOf({ ...pick, productId: id, quantity, note: "" }, quantity);
      return typedLinesOf(line ? [line] : []).map((typed) => ({ label, swatch, line: typed }));
    });
    return listing ? { code: draft.code, active: draft.active, listing, choices } : [];
  });
  return { products: picked, total: paging.total };
}

type StartingPick = Omit<Choice, "line"> & { variantId: number | null; finishIds: number[] };

function startingPicks(variants: Variant[], finishes: Finish[]): StartingPick[] {
  const onlyOnes = (narrowedTo?: number[]): number[] =>
    finishGroups(finishes, narrowedTo).flatMap((group) =>
      group.finishes.length === 1 ? group.finishes.map(({ id }) => id) : [],
    );
  if (variants.length > 0) {
    return variants.slice(0, SHOWN_VARIANTS).map(({ id, options, finishIds }) => ({
      label: options.join(" · "),
      swatch: null,
      variantId: id,
      finishIds: onlyOnes(finishIds),
    }));
  }
  if (finishGroups(finishes).length !== 1 || finishes.length > SHOWN_FINISHES)
    return [{ label: "", swatch: null, variantId: null, finishIds: onlyOnes() }];
  return finishes.map(({ id, name, swatch, photo }) => ({
    label: name,
    swatch: { swatch, photo },
    variantId: null,
    finishIds: [id],
  }));
}
