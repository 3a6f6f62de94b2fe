import { isDeepStrictEqual } from "node:util";
import { sampleFinishes, sampleTerms, type SampleVariant } from "@database/sample/variants";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { writeFinish } from "~/features/catalogue/finishes/writes.server";
import type { ProductDraft, Variant } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { BLANK_VARIANT, VARIANT_FIELDS } from "~/features/catalogue/products/variant";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import type { Change } from "~/platform/changes.server";
import type { SampleFiles } from "~/platform/sample-part.server";

/** Gives the sample products, once they are stored, their finish groups, variants, breaks and costs. */
export async function prepareVariants(files: SampleFiles): Promise<(change: Change) => Promise<void>> {
  const drafts = await Promise.all(
    sampleFinishes.map(async ({ photo, ...finish }) => ({
      ...finish,
      imageId: photo ? await files.photo(photo) : null,
    })),
  );
  return async (change) => {
    const imported = await listFinishes(change.tx);
    for (const draft of drafts) {
      const namesake = imported.find(({ name }) => name === draft.name);
      await writeFinish(change, draft, namesake);
    }
    const library = await listFinishes(change.tx);
    const writes = (await readStoredProducts(change.tx)).map((existing) => {
      const { groups = [], variants = [], ...terms } = sampleTerms[existing.draft.code] ?? {};
      const offered = library.filter(({ group }) => groups.includes(group)).map(({ id }) => id);
      const draft = {
        ...existing.draft,
        ...terms,
        finishIds: [...existing.draft.finishIds, ...offered],
        variants: variants.map((variant) => toVariant(variant, library)),
      };
      return { existing, draft, source: "sheet" as const };
    });
    await writeProducts(change, writes);
  };
}

function toVariant({ finishes = [], ...variant }: SampleVariant, library: Finish[]): Variant {
  const finishIds = library.filter(({ name }) => finishes.includes(name)).map(({ id }) => id);
  return { ...BLANK_VARIANT, ...variant, finishIds };
}

/**
 * Variants that are all as the sample had them go. Once the owner has changed any, they stay without the sample's
 * figures, and the price is hidden while one of their prices is still the sample's.
 */
export function withoutSampleVariants(
  { axes, variants }: ProductDraft,
  sampleCode: string,
  library: Finish[],
): Pick<ProductDraft, "axes" | "variants"> & { hasSamplePrice: boolean } {
  const terms = sampleTerms[sampleCode];
  const samples = (terms?.variants ?? []).map((variant) => toVariant(variant, library));
  const unnumbered = variants.map((variant) => ({ ...variant, id: null }));
  if (isDeepStrictEqual(axes, terms?.axes) && isDeepStrictEqual(unnumbered, samples))
    return { axes: [], variants: [], hasSamplePrice: true };

  let hasSamplePrice = false;
  const own = variants.map((variant): Variant => {
    const sample =
      samples.find(({ code }) => code === variant.code) ??
      samples.find(({ options }) => isDeepStrictEqual(options, variant.options));
    // It may have taken over the cost of a plain sample product.
    if (!sample) return variant.costKurus === terms?.costKurus ? { ...variant, costKurus: null } : variant;
    hasSamplePrice ||= variant.priceKurus === sample.priceKurus;
    const blanks = VARIANT_FIELDS.filter((field) => field !== "code" && field !== "priceKurus")
      .filter((field) => isDeepStrictEqual(variant[field], sample[field]))
      .map((field): [string, unknown] => [field, BLANK_VARIANT[field]]);
    return { ...variant, ...Object.fromEntries(blanks) };
  });
  return { axes, variants: own, hasSamplePrice };
}
