import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { flag, type Flag } from "@database/tables";
import { findCodeHolders } from "~/features/catalogue/products/codes.server";
import type { ProductDraft, StoredProduct } from "~/features/catalogue/products/product";
import { readRates } from "~/features/catalogue/products/rates.server";
import { PRODUCTS_AT_ONCE, readStoredProducts } from "~/features/catalogue/products/stored.server";
import { hasRate } from "~/lib/exchange";
import { foldCase } from "~/lib/turkish-text";
import {
  CHOICE_SUBJECTS,
  type BatchItem,
  type ChoiceSubject,
  type LeftBecause,
  type Leftover,
  type Part,
  type Subject,
} from "./batch";
import { tiedTo } from "./clashes.server";
import {
  finishChoice,
  productFingerprint,
  readChoices,
  readSampleIds,
  type Choices,
  type PreviousFinish,
} from "./contents.server";
import { replacedFiles, type PreviousProduct } from "./previous.server";
import { isAsCreated, undoProduct } from "./product-undo.server";
import type { Surroundings } from "./surroundings";
import { choicesOf, readHeldIds, readHeldVariantIds, readUses } from "./uses.server";

export interface Step {
  item: BatchItem;
  effect: "restored" | "removed" | "none";
  /** Of a product. A variant that is named whole was removed. */
  restored: Part[];
  left: Leftover[];
  /** The `touchedBy` keys of whatever blocks the leftovers. */
  obstacles: string[];
}

interface Product {
  existing: StoredProduct;
  draft: ProductDraft;
  slug: string;
  isSample: Flag;
}

export function recordOf({ item }: Step): string {
  return `${item.subject} ${item.subjectId}`;
}

/** False when an undo would change nothing and still leave something. */
export function makesProgress(steps: Step[]): boolean {
  return steps.some(({ effect }) => effect !== "none") || steps.every(({ left }) => left.length === 0);
}

/** Undoes batches in memory, newest first. The preview and the undo both use it, so they cannot disagree. */
export class Rehearsal {
  readonly products = new Map<number, Product>();
  readonly recoloured = new Map<number, PreviousFinish>();
  readonly removed: Record<Subject, number[]> = {
    products: [],
    categories: [],
    finishes: [],
    collections: [],
    specifications: [],
  };
  /** The batches whose undoing changed a product or a variant, one of their fields, a code or a choice. */
  readonly touchedBy = new Map<string, number[]>();
  private readonly seenIds = new Set<number>();
  /** The product that has a code, as its own or a variant's. */
  private readonly codeHolders = new Map<string, number | null>();

  private constructor(
    private readonly db: Reader,
    private readonly choices: Choices,
    private readonly sampleIds: Set<number>,
    private readonly heldVariantIds: Set<number | null>,
  ) {}

  static async begin(db: Reader): Promise<Rehearsal> {
    return new Rehearsal(db, await readChoices(db), await readSampleIds(db), await readHeldVariantIds(db));
  }

  async undo(batchId: number): Promise<Step[]> {
    const items = await this.db
      .selectFrom("batchItems")
      .selectAll()
      .where("batchId", "=", batchId)
      .orderBy("subject")
      .orderBy("subjectId")
      .execute();
    const of = (subject: Subject): BatchItem[] => items.filter((item) => item.subject === subject);
    const steps: Step[] = [];
    const held = await readHeldIds(this.db);
    // Products go first, since they are what keeps a category or a finish in use; the newest first, to free their codes.
    for (const chunk of chunksOf(of("products").reverse(), PRODUCTS_AT_ONCE))
      steps.push(...(await this.undoProducts(chunk, held)));
    steps.reverse();
    for (const subject of CHOICE_SUBJECTS) steps.push(...(await this.undoChoices(of(subject), subject)));
    return steps;
  }

  /** The deepest go first, since a category is in use while another is under it. */
  private async undoChoices(items: BatchItem[], subject: ChoiceSubject): Promise<Step[]> {
    if (items.length === 0) return [];
    const used = await this.usedChoices(subject);
    const depthOf = ({ subjectId }: BatchItem): number =>
      this.choices[subject].get(subjectId)?.ancestors?.length ?? 0;
    return items
      .toSorted((a, b) => depthOf(b) - depthOf(a))
      .map((item) => this.undoChoice(item, subject, used))
      .sort((a, b) => a.item.subjectId - b.item.subjectId);
  }

  private async undoProducts(items: BatchItem[], held: Set<number>): Promise<Step[]> {
    const unseen = items.map(({ subjectId }) => subjectId).filter((id) => !this.seenIds.has(id));
    for (const existing of await readStoredProducts(this.db, unseen)) {
      const { id, draft, slug } = existing;
      this.seenIds.add(id);
      this.products.set(id, { existing, draft, slug, isSample: flag(this.sampleIds.has(id)) });
    }
    const replaced = items.map(({ previous }) => JSON.parse(previous ?? "null") as PreviousProduct | null);
    const around = await this.surroundingsOf(replaced.filter((previous) => previous !== null));

    return items.map((item, index) => {
      const product = this.products.get(item.subjectId);
      const previous = replaced[index];
      if (!product) return gone(item);
      return previous
        ? this.restore(item, product, previous, around)
        : this.remove(item, product, held, around);
    });
  }

  private remove(item: BatchItem, { draft }: Product, held: Set<number>, around: Surroundings): Step {
    const id = item.subjectId;
    if (held.has(id)) return leave(item, "inUse");
    if (!isAsCreated(draft, item, around)) return leave(item, "edited", `products ${id}`);
    this.products.delete(id);
    this.removed.products.push(id);
    for (const code of codesOf(draft)) this.codeHolders.set(code, null);
    // The later batches whose undo made this product removable also count as freeing what it used.
    for (const batchId of [item.batchId, ...(this.touchedBy.get(`products ${id}`) ?? [])])
      this.touch(batchId, holdingsOf(draft));
    return done(item, "removed");
  }

  private restore(item: BatchItem, product: Product, previous: PreviousProduct, around: Surroundings): Step {
    const id = item.subjectId;
    const current = product.draft;
    const { draft, restored, left } = undoProduct(current, item, previous, around);
    const obstacles = left.flatMap((leftover) => obstaclesTo(leftover, id, previous));
    if (restored.length === 0) return { item, effect: "none", restored, left, obstacles };

    product.draft = draft;
    if (restored.some(({ field }) => field === "name")) product.slug = previous.slug;
    const [codesBefore, codes] = [new Set(codesOf(current)), new Set(codesOf(draft))];
    for (const code of codesBefore) if (!codes.has(code)) this.codeHolders.set(code, null);
    for (const code of codes) if (!codesBefore.has(code)) this.codeHolders.set(code, id);
    // Mark it as a sample again only if it has no owner's edits, because sample products can be deleted in bulk.
    if (previous.isSample && left.length === 0 && productFingerprint(current) === item.fingerprint)
      product.isSample = 1;
    const kept = new Set(holdingsOf(draft));
    const keys = [
      `products ${id}`,
      ...restored.flatMap((part) => keysOf(part, id)),
      ...holdingsOf(current).filter((holding) => !kept.has(holding)),
    ];
    this.touch(item.batchId, keys);
    // The later batches whose undo made a variant removable also count as bringing about what follows from that.
    const enablers = restored.flatMap(({ variant }) =>
      variant?.field === null ? (this.touchedBy.get(`variants ${variant.id}`) ?? []) : [],
    );
    for (const batchId of new Set(enablers)) this.touch(batchId, keys);
    return { item, effect: "restored", restored, left, obstacles };
  }

  private undoChoice(item: BatchItem, subject: ChoiceSubject, used: Set<number | null>): Step {
    const id = item.subjectId;
    const key = `${subject} ${id}`;
    const current = this.choices[subject].get(id);
    if (!current) return gone(item);
    const isUntouched = current.fingerprint === item.fingerprint;
    if (item.previous === null) {
      const hasChildren = [...this.choices[subject].values()].some(({ ancestors }) =>
        ancestors?.includes(id),
      );
      if (used.has(id) || hasChildren) return leave(item, "inUse", key);
      if (!isUntouched) return leave(item, "edited", key);
      this.choices[subject].delete(id);
      this.removed[subject].push(id);
      const above = (current.ancestors ?? []).map((ancestor) => `categories ${ancestor}`);
      for (const batchId of [item.batchId, ...(this.touchedBy.get(key) ?? [])]) this.touch(batchId, above);
      return done(item, "removed");
    }

    const previous = JSON.parse(item.previous) as PreviousFinish;
    const written = JSON.parse(item.written) as Partial<PreviousFinish>;
    const { finish } = current;
    if (!finish || finish.swatch === previous.swatch) return done(item, "none");
    if (!isUntouched && finish.swatch !== written.swatch) return leave(item, "edited", key);
    const restored = { swatch: previous.swatch, isSample: flag(isUntouched && previous.isSample === 1) };
    this.choices.finishes.set(id, finishChoice({ ...finish, ...restored }));
    this.recoloured.set(id, restored);
    this.touch(item.batchId, [key]);
    return done(item, "restored");
  }

  private async surroundingsOf(replaced: PreviousProduct[]): Promise<Surroundings> {
    const codes = replaced
      .flatMap(({ changed, variants }) => [changed, ...(variants?.changed ?? []).map(({ old }) => old)])
      .flatMap(({ code }) => (code && !this.codeHolders.has(foldCase(code)) ? code : []));
    for (const { codeKey, productId } of await findCodeHolders(this.db, codes))
      this.codeHolders.set(codeKey, productId);
    const fileIds = replaced.flatMap(replacedFiles);
    const files = await this.db.selectFrom("files").select("id").where("id", "in", anyOf(fileIds)).execute();
    const rates = await readRates(this.db);
    const storedFiles = new Set(files.map(({ id }) => id));
    return {
      hasCategory: (id) => this.choices.categories.has(id),
      hasFinish: (id) => this.choices.finishes.has(id),
      hasCollection: (id) => this.choices.collections.has(id),
      kindOf: (id) => this.choices.specifications.get(id)?.kind,
      hasFile: (id) => storedFiles.has(id),
      hasRate: (currency) => hasRate(rates, currency),
      isCodeFree: (code, id) => (this.codeHolders.get(foldCase(code)) ?? id) === id,
      isVariantHeld: (id) => this.heldVariantIds.has(id),
    };
  }

  private async usedChoices(subject: ChoiceSubject): Promise<Set<number | null>> {
    const used = await readUses(this.db, subject, [...this.seenIds]);
    for (const { draft } of this.products.values()) for (const id of choicesOf(draft, subject)) used.add(id);
    return used;
  }

  private touch(batchId: number, keys: string[]): void {
    for (const key of keys) {
      const batchIds = this.touchedBy.get(key);
      if (!batchIds) this.touchedBy.set(key, [batchId]);
      else if (!batchIds.includes(batchId)) batchIds.push(batchId);
    }
  }
}

function codesOf(draft: ProductDraft): string[] {
  return [draft, ...draft.variants].map(({ code }) => foldCase(code));
}

function holdingsOf(draft: ProductDraft): string[] {
  return [
    ...codesOf(draft).map((code) => `code ${code}`),
    ...CHOICE_SUBJECTS.flatMap((subject) => choicesOf(draft, subject).map((id) => `${subject} ${id}`)),
  ];
}

/** The `touchedBy` keys under which a restored part is noted. */
function keysOf({ field, variant, specificationId }: Part, productId: number): string[] {
  if (specificationId) return [`products ${productId} ${field} ${specificationId}`];
  if (!variant) return [`products ${productId} ${field}`];
  if (!variant.field) return [`products ${productId} variants`];
  const keys = [`variants ${variant.id}`, `variants ${variant.id} ${variant.field}`];
  const bindsSiblings = ["options", "active", "finishIds"].includes(variant.field);
  return bindsSiblings ? [...keys, `products ${productId} variants`] : keys;
}

function obstaclesTo(leftover: Leftover, id: number, previous: PreviousProduct): string[] {
  const { field, variant, reason } = leftover;
  if (leftover.specificationId) return keysOf(leftover, id);
  if (reason === "codeTaken") {
    const old = previous.variants?.changed.find((each) => each.id === variant?.id)?.old ?? previous.changed;
    return [`code ${foldCase(old.code ?? "")}`];
  }
  if (reason === "unknown" || !field) return [`products ${id}`];
  if (reason === "deleted" || reason === "inUse") return [];
  const isOfSiblings = ["variantClash", "variantFinish", "lastVariant", "hasVariants"].includes(reason);
  const siblings = isOfSiblings ? [`products ${id} variants`] : [];
  if (!variant) return [...siblings, ...tiedTo(field).map((tied) => `products ${id} ${tied}`)];
  if (!variant.field) return [...siblings, `variants ${variant.id}`];
  return [...siblings, ...tiedTo(variant.field).map((tied) => `variants ${variant.id} ${tied}`)];
}

function done(item: BatchItem, effect: Step["effect"]): Step {
  return { item, effect, restored: [], left: [], obstacles: [] };
}

function leave(item: BatchItem, reason: LeftBecause, ...obstacles: string[]): Step {
  return { ...done(item, "none"), left: [{ field: null, reason }], obstacles };
}

/** The record no longer exists. If the batch created it, there is nothing left to undo. */
function gone(item: BatchItem): Step {
  return item.previous === null ? done(item, "none") : leave(item, "deleted");
}
