import { hash } from "node:crypto";
import type { Reader } from "@database/connection";
import type { Flag } from "@database/tables";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { listCollections } from "~/features/catalogue/collections/queries.server";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { BLANK_DRAFT, type ProductDraft, type Variant } from "~/features/catalogue/products/product";
import { listIds, sampleProducts } from "~/features/catalogue/products/queries.server";
import { BLANK_VARIANT } from "~/features/catalogue/products/variant";
import { listSpecifications } from "~/features/catalogue/specifications/queries.server";
import type { SpecificationKind } from "~/features/catalogue/specifications/specification";
import type { BatchItem, ChoiceSubject, Leftover } from "./batch";

export interface PreviousFinish {
  swatch: string;
  isSample: Flag;
}

interface FinishContent extends PreviousFinish {
  name: string;
  group: string;
  imageId: string | null;
}

interface Choice {
  name: string;
  fingerprint: string;
  /** Only finishes have it, because a batch edits no other choice that exists. */
  finish?: FinishContent;
  /** Of a category: the ids of those above it. */
  ancestors?: number[];
  /** Of a specification. */
  kind?: SpecificationKind;
}

export type Choices = Record<ChoiceSubject, Map<number, Choice>>;

const FIELDS = (Object.keys(BLANK_DRAFT) as (keyof ProductDraft)[]).sort();

const VARIANT_KEYS = (Object.keys(BLANK_VARIANT) as (keyof Variant)[]).sort();

/** The values of `draft` that `other` does not share. */
export function differences(draft: ProductDraft, other: ProductDraft): Partial<ProductDraft> {
  return differencesIn(FIELDS, draft, other);
}

export function variantDifferences(variant: Variant, other: Variant): Partial<Variant> {
  return differencesIn(VARIANT_KEYS, variant, other);
}

function differencesIn<Shape>(fields: (keyof Shape)[], values: Shape, other: Shape): Partial<Shape> {
  const found: Partial<Shape> = {};
  for (const field of fields) {
    if (!isSame(values[field], other[field])) found[field] = values[field];
  }
  return found;
}

export function isSame(value: unknown, other: unknown): boolean {
  if (!Array.isArray(value) || !Array.isArray(other)) return value === other;
  return (
    value.length === other.length && (value.length === 0 || JSON.stringify(value) === JSON.stringify(other))
  );
}

export function leftoversOf({ leftBecause }: BatchItem): Leftover[] {
  return JSON.parse(leftBecause ?? "[]") as Leftover[];
}

/**
 * Hashes the content, not the version, so that a product counts as unedited again once a later batch is undone. Blank
 * values are omitted, so that a field added by an upgrade does not change the fingerprint.
 */
export function productFingerprint(stored: ProductDraft): string {
  const variants = stored.variants.map((variant) => variantDifferences(variant, BLANK_VARIANT));
  return fingerprintOf({ ...differences(stored, BLANK_DRAFT), variants: variants[0] && variants });
}

export function variantFingerprint(variant: Variant): string {
  return fingerprintOf(variantDifferences(variant, BLANK_VARIANT));
}

export async function readChoices(db: Reader): Promise<Choices> {
  const categories = await db
    .selectFrom("categories")
    .select([
      "id",
      "name",
      "slug",
      "description",
      "active",
      "sortOrder",
      "imageId",
      "metaTitle",
      "metaDescription",
    ])
    .execute();
  const finishes = await db
    .selectFrom("finishes")
    .select(["id", "name", "groupName as group", "imageId", "swatch", "isSample"])
    .execute();
  const tree = await readCategoryTree(db);
  return {
    categories: new Map(
      categories.map((row) => {
        const path = tree.pathOf(row.id);
        const ancestors = path.slice(0, -1).map(({ id }) => id);
        // One at the top level has the fingerprint that 0.1.0 gave it.
        const fingerprint = fingerprintOf({ ...row, parentId: ancestors.at(-1) });
        return [row.id, { name: pathText(path), fingerprint, ancestors }];
      }),
    ),
    collections: new Map(
      (await listCollections(db)).map(({ id, name, description, imageId }) => [
        id,
        { name, fingerprint: fingerprintOf([name, description, imageId]) },
      ]),
    ),
    specifications: new Map(
      (await listSpecifications(db)).map(({ id, name, kind, unit, isFilter }) => [
        id,
        { name, fingerprint: fingerprintOf([name, kind, unit, isFilter]), kind },
      ]),
    ),
    finishes: new Map(finishes.map(({ id, ...finish }) => [id, finishChoice(finish)])),
  };
}

/** A finish without a group or a photo has the fingerprint that 0.1.0 gave it. */
export function finishChoice(finish: FinishContent): Choice {
  const { name, swatch, group, imageId } = finish;
  const content = group || imageId ? [name, swatch, group, imageId] : [name, swatch];
  return { name: finishLabel(finish), fingerprint: fingerprintOf(content), finish };
}

export async function readSampleIds(db: Reader): Promise<Set<number>> {
  return new Set(await listIds(sampleProducts(db)));
}

function fingerprintOf(content: unknown): string {
  return hash("sha256", JSON.stringify(content), "base64url").slice(0, 22);
}
