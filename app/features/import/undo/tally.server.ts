import type { Reader } from "@database/connection";
import { formatNumber } from "~/lib/numbers";
import { PAGE_SIZE } from "~/lib/paging";
import { t } from "~/locales/translate";
import type { Field, LeftBecause, ListedItem, Subject, VariantKey } from "./batch";
import { fieldLabels, listItems } from "./listing.server";
import { recordOf, type Step } from "./rehearsal.server";

export interface UndoSummary {
  isPossible: boolean;
  effects: string[];
  leftTotal: number;
  /** The first of those records. */
  left: ListedItem[];
  /** How often each reason occurs, when `left` does not show them all. */
  reasons: string[];
}

const NOTES_A_RECORD = 10;

/** Counts batch by batch, so that the steps of many large ones are never all in memory. */
export class Tally {
  private readonly restored = new Map<Field | "swatch", Set<string>>();
  private readonly removed = new Map<Subject, Set<string>>();
  /** For each field, the variants that get it back, with their products. Under null, those that are removed. */
  private readonly variants = new Map<VariantKey | null, Map<number, string>>();
  private readonly reasons = new Map<LeftBecause, Set<string>>();
  private leftTotal = 0;
  private firstLeft: Step[] = [];

  add(steps: Step[]): void {
    for (const step of steps) {
      const { item, effect, restored, left } = step;
      const record = recordOf(step);
      for (const { field, variant } of restored) {
        if (!variant) {
          if (field) note(this.restored, field, record);
          continue;
        }
        const records = this.variants.get(variant.field) ?? new Map<number, string>();
        this.variants.set(variant.field, records.set(variant.id, record));
      }
      for (const { reason } of left) note(this.reasons, reason, record);
      if (effect === "restored" && item.subject === "finishes") note(this.restored, "swatch", record);
      if (effect !== "removed") continue;
      note(this.removed, item.subject, record);
      for (const records of this.restored.values()) records.delete(record);
    }
    const left = steps.filter((step) => step.left.length > 0);
    this.leftTotal += left.length;
    // The batch that the owner asked about comes last, and is listed first.
    this.firstLeft = left.concat(this.firstLeft).slice(0, PAGE_SIZE);
  }

  async summarize(db: Reader, isPossible: boolean): Promise<UndoSummary> {
    const labels = fieldLabels();
    const restored = totalsOf(this.restored).map(([field, total]) =>
      field === "swatch"
        ? t("admin:batches.effects.swatch", { total })
        : t("admin:batches.effects.field", { field: labels[field], total }),
    );
    const removed = totalsOf(this.removed).map(([subject, total]) =>
      t(`admin:batches.effects.removed.${subject}`, { total }),
    );
    const reasons = totalsOf(this.reasons).map(([reason, total]) =>
      t("admin:batches.reasonCount", { total, reason: t(`admin:batches.leftBecause.${reason}`) }),
    );
    return {
      isPossible,
      effects: [...restored, ...this.variantEffects(), ...removed],
      leftTotal: this.leftTotal,
      left: (await listItems(db, this.firstLeft)).map(abridged),
      reasons: this.leftTotal > PAGE_SIZE ? reasons : [],
    };
  }

  /** Leaves out what an older batch then removes. */
  private variantEffects(): string[] {
    const labels = fieldLabels();
    return [...this.variants].flatMap(([field, records]) => {
      const { length } = [...records].filter(
        ([id, record]) =>
          !this.removed.get("products")?.has(record) && !(field && this.variants.get(null)?.has(id)),
      );
      if (length === 0) return [];
      const total = formatNumber(length);
      return field
        ? t("admin:batches.effects.variantField", { field: labels[field], total })
        : t("admin:batches.effects.removed.variants", { total });
    });
  }
}

/** A product may have a leftover in each of 200 variants. */
function abridged(item: ListedItem): ListedItem {
  const more = item.notes.length - NOTES_A_RECORD;
  if (more <= 1) return item;
  const last = t("admin:batches.notes.more", { total: formatNumber(more) });
  return { ...item, notes: [...item.notes.slice(0, NOTES_A_RECORD), last] };
}

function note<Key>(records: Map<Key, Set<string>>, key: Key, record: string): void {
  records.set(key, (records.get(key) ?? new Set<string>()).add(record));
}

function totalsOf<Key>(records: Map<Key, Set<string>>): [Key, string][] {
  return [...records].filter(([, { size }]) => size > 0).map(([key, { size }]) => [key, formatNumber(size)]);
}
