import type { ProductDraft } from "~/features/catalogue/products/product";

export function withoutCosts(draft: ProductDraft): ProductDraft {
  const variants = draft.variants.map((variant) => ({ ...variant, costKurus: null }));
  return { ...draft, costKurus: null, variants };
}
