import { chunksOf, insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { flag } from "@database/tables";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { PRODUCTS_AT_ONCE, readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts, type ProductWrite } from "~/features/catalogue/products/writes.server";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import type { Change } from "~/platform/changes.server";
import { CHOICE_SUBJECTS, type Batch, type BatchItem } from "./batch";
import { differences, productFingerprint, readChoices, readSampleIds, type Choices } from "./contents.server";
import {
  amountsMark,
  replacedFiles,
  variantChanges,
  withoutDerived,
  type PreviousProduct,
} from "./previous.server";
import { specificationChanges } from "./specification-undo.server";

/**
 * Writes the products, remembers how to undo it, and gives the batch's id. A caller that also adds categories, finishes,
 * collections or specifications, or recolours a finish, passes what `readChoices` gave before it did.
 */
export async function writeBatch(
  change: Change,
  { kind, label }: Pick<Batch, "kind" | "label">,
  writes: ProductWrite[],
  choicesBefore?: Choices,
): Promise<number> {
  const { tx, at } = change;
  const existingIds = writes.flatMap(({ existing }) => existing?.id ?? []);
  const { id: batchId } = await tx
    .insertInto("batches")
    .values({ kind, label, at, created: writes.length - existingIds.length, updated: existingIds.length })
    .returning("id")
    .executeTakeFirstOrThrow();
  const sampleIds = await readSampleIds(tx);

  // A bulk price change includes sample products, but they stay marked as samples.
  const keepingMarks = ({ draft, existing }: ProductWrite): ProductWrite => ({
    draft,
    existing,
    kept: existing && { slug: existing.slug, isSample: flag(sampleIds.has(existing.id)) },
  });
  const ids = await writeProducts(change, kind === "prices" ? writes.map(keepingMarks) : writes);
  await recordCampaigns(change);

  const kinds = new Map((await listSpecifications(tx)).map((each) => [each.id, each.kind]));
  const existingById = new Map(writes.map(({ existing }) => [existing?.id, existing]));
  const fileIds = new Set<string>();
  for (const chunk of chunksOf(ids, PRODUCTS_AT_ONCE)) {
    const items = (await readStoredProducts(tx, chunk)).map(({ id, draft }): BatchItem => {
      const existing = existingById.get(id);
      const previous: PreviousProduct | undefined = existing && {
        changed: withoutDerived(differences(existing.draft, draft), existing.draft, draft),
        variants: variantChanges(existing.draft, draft),
        specifications: specificationChanges(existing.draft.specifications, draft.specifications, (each) =>
          kinds.get(each),
        ),
        slug: existing.slug,
        isSample: flag(sampleIds.has(id)),
        currency: existing.draft.currency === "TRY" ? undefined : existing.draft.currency,
        amounts: existing.draft.currency === draft.currency ? undefined : amountsMark(draft),
      };
      for (const fileId of previous ? replacedFiles(previous) : []) fileIds.add(fileId);
      // Always store all three, because an undo validates them together.
      const { priceKurus, discountPriceKurus, priceHidden } = draft;
      const written = existing && {
        priceKurus,
        discountPriceKurus,
        priceHidden,
        ...withoutDerived(differences(draft, existing.draft), existing.draft, draft),
      };
      return {
        batchId,
        subject: "products",
        subjectId: id,
        name: draft.name,
        previous: previous ? JSON.stringify(previous) : null,
        written: JSON.stringify(written ?? linksOf(draft)),
        fingerprint: productFingerprint(draft),
        leftBecause: null,
      };
    });
    insertRows(tx, "batchItems", items);
  }
  insertRows(
    tx,
    "batchFiles",
    [...fileIds].map((fileId) => ({ batchId, fileId })),
  );
  if (choicesBefore) await rememberChoices(tx, batchId, choicesBefore);
  return batchId;
}

/** What a new product loses without being edited, when the record that it refers to is deleted. */
function linksOf({ otherCategoryIds, collectionId, specifications }: ProductDraft): Partial<ProductDraft> {
  return {
    ...(otherCategoryIds.length > 0 && { otherCategoryIds }),
    ...(collectionId !== null && { collectionId }),
    ...(specifications.length > 0 && { specifications }),
  };
}

async function rememberChoices(tx: Writer, batchId: number, before: Choices): Promise<void> {
  const after = await readChoices(tx);
  const items = CHOICE_SUBJECTS.flatMap((subject) =>
    [...after[subject]].flatMap(([subjectId, { name, fingerprint, finish }]): BatchItem[] => {
      const earlier = before[subject].get(subjectId);
      if (earlier?.fingerprint === fingerprint) return [];
      const { swatch, isSample } = earlier?.finish ?? {};
      const previous = earlier ? JSON.stringify({ swatch, isSample }) : null;
      const written = JSON.stringify({ swatch: finish?.swatch });
      return [{ batchId, subject, subjectId, name, previous, written, fingerprint, leftBecause: null }];
    }),
  );
  insertRows(tx, "batchItems", items);
}
