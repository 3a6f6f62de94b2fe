import { hash } from "node:crypto";
import type { Reader } from "@database/connection";
import type { Flag } from "@database/tables";
import { BLANK_DRAFT, type ProductDraft } from "~/features/catalogue/products/product";
import { listIds, sampleProducts } from "~/features/catalogue/products/queries.server";
import type { BatchItem, Leftover } from "./batch";

export interface PreviousProduct {
  changed: Partial<ProductDraft>;
  slug: string;
  isSample: Flag;
}

export interface PreviousFinish {
  swatch: string;
  isSample: Flag;
}

interface Choice {
  name: string;
  fingerprint: string;
  /** The values needed to undo a change. Only finishes have them, because a batch never edits an existing category. */
  restorable?: PreviousFinish;
}

export type Choices = Record<"categories" | "finishes", Map<number, Choice>>;

const FIELDS = (Object.keys(BLANK_DRAFT) as (keyof ProductDraft)[]).sort();

/** The values of `draft` that `other` does not share. */
export function differences(draft: ProductDraft, other: ProductDraft): Partial<ProductDraft> {
  const found: Record<string, unknown> = {};
  for (const field of FIELDS) {
    if (!isSame(draft[field], other[field])) found[field] = draft[field];
  }
  return found;
}

export function isSame(value: unknown, other: unknown): boolean {
  return Array.isArray(value) ? JSON.stringify(value) === JSON.stringify(other) : value === other;
}

export function leftoversOf({ leftBecause }: BatchItem): Leftover[] {
  return JSON.parse(leftBecause ?? "[]") as Leftover[];
}

/**
 * Hashes the content, not the version, so that a product counts as unedited again once a later batch is undone. Blank
 * values are omitted, so that a field added by an upgrade does not change the fingerprint.
 */
export function productFingerprint(stored: ProductDraft): string {
  return fingerprintOf(differences(stored, BLANK_DRAFT));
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
  const finishes = await db.selectFrom("finishes").select(["id", "name", "swatch", "isSample"]).execute();
  return {
    categories: new Map(
      categories.map((row) => [row.id, { name: row.name, fingerprint: fingerprintOf(row) }]),
    ),
    finishes: new Map(finishes.map(({ id, name, ...restorable }) => [id, finishChoice(name, restorable)])),
  };
}

export function finishChoice(name: string, restorable: PreviousFinish): Choice {
  return { name, fingerprint: fingerprintOf([name, restorable.swatch]), restorable };
}

export async function readSampleIds(db: Reader): Promise<Set<number>> {
  return new Set(await listIds(sampleProducts(db)));
}

function fingerprintOf(content: unknown): string {
  return hash("sha256", JSON.stringify(content), "base64url").slice(0, 22);
}
