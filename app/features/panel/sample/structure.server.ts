import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { sampleCatalogue } from "@database/sample/catalogue";
import {
  sampleCollections,
  sampleOtherCategories,
  sampleSpecifications,
  sampleValues,
} from "@database/sample/structure";
import { listCollections } from "~/features/catalogue/collections/queries.server";
import { writeCollection } from "~/features/catalogue/collections/writes.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { parseValues } from "~/features/catalogue/specifications/notation.server";
import { writeSpecification } from "~/features/catalogue/specifications/writes.server";
import type { Change } from "~/platform/changes.server";
import {
  editedRows,
  originOf,
  ownFile,
  ownText,
  type EditedSample,
  type FileOrigin,
  type SampleFiles,
} from "~/platform/sample-part.server";

type Structure = Pick<ProductDraft, "otherCategoryIds" | "collectionId" | "specifications">;

/** Gives the sample products, once they are stored, their collections, specifications and other categories. */
export async function prepareStructure(files: SampleFiles): Promise<(change: Change) => Promise<void>> {
  const collections = await Promise.all(
    sampleCollections.map(async ({ name, description, photo }) => ({
      name,
      description,
      imageId: await files.photo(photo),
    })),
  );
  return async (change) => {
    for (const collection of collections) await writeCollection(change, collection);
    for (const specification of sampleSpecifications) await writeSpecification(change, specification);
    const writes = (await readStoredProducts(change.tx)).map((existing) => ({
      existing,
      draft: { ...existing.draft, ...structureOf(existing.draft.code) },
      source: "sheet" as const,
    }));
    await writeProducts(change, writes);
  };
}

/** The nth category, collection or specification has id n, as `editedRows` explains. */
function structureOf(code: string): Structure {
  return {
    otherCategoryIds: sampleCatalogue.categories.flatMap(({ name }, nth) =>
      name === sampleOtherCategories[code] ? nth + 1 : [],
    ),
    collectionId: sampleCollections.findIndex(({ codes }) => codes.includes(code)) + 1 || null,
    specifications: sampleSpecifications.flatMap((specification, nth) =>
      parseValues(specification, sampleValues[code]?.[nth] ?? "").map((value) => ({
        specificationId: nth + 1,
        value,
      })),
    ),
  };
}

export interface SampleIds {
  collections: number[];
  specifications: number[];
}

/** Of those that the owner has not edited. */
export async function readSampleIds(db: Reader): Promise<SampleIds> {
  const idsIn = async (table: keyof SampleIds): Promise<number[]> =>
    (await db.selectFrom(table).select("id").where("isSample", "=", 1).execute()).map(({ id }) => id);
  return { collections: await idsIn("collections"), specifications: await idsIn("specifications") };
}

/** Keeps what a remaining product uses. */
export async function removeStructure(
  { tx }: Change,
  { collections, specifications }: SampleIds,
): Promise<void> {
  await tx
    .deleteFrom("collections")
    .where("id", "in", anyOf(collections))
    .where("id", "not in", allProducts(tx).select("collectionId").where("collectionId", "is not", null))
    .execute();
  await tx
    .deleteFrom("specifications")
    .where("id", "in", anyOf(specifications))
    .where("id", "not in", tx.selectFrom("productSpecifications").select("specificationId"))
    .execute();
}

/** Without the sample's claims, such as a fire rating. */
export function withoutSampleStructure(draft: ProductDraft, sampleCode: string): Structure {
  const { collectionId, specifications, otherCategoryIds } = draft;
  const sample = structureOf(sampleCode);
  return {
    otherCategoryIds: otherCategoryIds.filter((id) => !sample.otherCategoryIds.includes(id)),
    collectionId: collectionId === sample.collectionId ? null : collectionId,
    specifications: specifications.filter(({ specificationId, value }) =>
      sample.specifications.every((each) => each.specificationId !== specificationId || each.value !== value),
    ),
  };
}

export async function findEditedCollections(db: Reader, fileOrigin: FileOrigin): Promise<EditedSample[]> {
  const stored = await listCollections(db);
  return (await editedRows(db, "collections", sampleCollections)).map(([row, sample]) => ({
    name: row.name,
    essential: [],
    optional: [originOf(row.description, sample.description), fileOrigin(row.imageId)],
    trim: (change) =>
      writeCollection(
        change,
        {
          name: row.name,
          description: ownText(row.description, sample.description),
          imageId: ownFile(row.imageId, fileOrigin),
        },
        stored.find(({ id }) => id === row.id),
      ),
  }));
}
