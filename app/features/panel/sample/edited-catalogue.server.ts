import { isDeepStrictEqual } from "node:util";
import type { Reader } from "@database/connection";
import { updateRow } from "@database/rows";
import { sampleCatalogue } from "@database/sample/catalogue";
import { readSampleProducts, type SampleProduct } from "@database/sample/products";
import { sampleEnglishOf } from "@database/sample/products-english";
import { sampleTerms } from "@database/sample/variants";
import type { Finish } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { BLANK_DRAFT, type ProductDraft, type ProductFacts } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProduct } from "~/features/catalogue/products/writes.server";
import { foldText, linesOf } from "~/lib/turkish-text";
import {
  editedRows,
  originOf,
  ownFile,
  ownText,
  type EditedSample,
  type FileOrigin,
} from "~/platform/sample-part.server";
import { sampleSetting } from "./settings.server";
import { withoutSampleStructure } from "./structure.server";
import { withoutSampleVariants } from "./variants.server";

export async function findEditedCategories(db: Reader, fileOrigin: FileOrigin): Promise<EditedSample[]> {
  return (await editedRows(db, "categories", sampleCatalogue.categories)).map(([row, sample]) => {
    const description = ownText(row.description, sample.description);
    return {
      name: row.name,
      essential: [],
      optional: [originOf(row.description, sample.description), fileOrigin(row.imageId)],
      trim: ({ tx }) =>
        updateRow(tx, "categories", row.id, {
          description,
          descriptionKey: foldText(description),
          imageId: ownFile(row.imageId, fileOrigin),
        }),
    };
  });
}

export async function findEditedProducts(db: Reader, fileOrigin: FileOrigin): Promise<EditedSample[]> {
  const edited: EditedSample[] = [];
  const library = await listFinishes(db);
  const { hasStructure } = (await sampleSetting.read(db)).value;
  for (const [{ id }, sample] of await editedRows(db, "products", readSampleProducts())) {
    for (const existing of await readStoredProducts(db, [id])) {
      const { draft } = existing;
      const own = {
        ...withoutSample(draft, sample, fileOrigin, library),
        ...(hasStructure && withoutSampleStructure(draft, sample.code)),
      };
      edited.push({
        name: draft.name,
        essential: [originOf(draft.name, sample.name)],
        optional: isDeepStrictEqual(own, draft) ? [] : ["sample"],
        isShown: draft.active,
        trim: (change, hide) => writeProduct(change, { ...own, active: draft.active && !hide }, existing),
      });
    }
  }
  return edited;
}

function withoutSample(
  draft: ProductDraft,
  sample: SampleProduct,
  fileOrigin: FileOrigin,
  library: Finish[],
): ProductDraft {
  const { code, name: _name, price, discountPrice, tags, features, ...plain } = sample;
  const { axes, variants, hasSamplePrice } = withoutSampleVariants(draft, code, library);
  const values: Partial<Record<keyof ProductFacts, unknown>> = {
    ...plain,
    ...sampleEnglishOf(code),
    discountPriceKurus: discountPrice && discountPrice * 100,
    tags: tags.split(", "),
    features: linesOf(features),
    costKurus: sampleTerms[code]?.costKurus,
    quantityBreaks: sampleTerms[code]?.quantityBreaks,
  };
  const blanks = (Object.keys(values) as (keyof ProductFacts)[])
    .filter((field) => isDeepStrictEqual(draft[field], values[field]))
    .map((field): [string, unknown] => [field, BLANK_DRAFT[field]]);
  return {
    ...draft,
    ...Object.fromEntries(blanks),
    axes,
    variants: variants.map((variant) => ({ ...variant, photoId: ownFile(variant.photoId, fileOrigin) })),
    // A product must have a price, so the sample's is hidden.
    priceHidden:
      draft.priceHidden ||
      hasSamplePrice ||
      [draft, ...variants].some((each) => each.priceKurus / 100 === price),
    documents: draft.documents.filter(({ fileId }) => fileOrigin(fileId) === "owner"),
    photos: draft.photos.filter(({ fileId }) => fileOrigin(fileId) === "owner"),
  };
}
