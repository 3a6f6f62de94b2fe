import type { Reader } from "@database/connection";
import { formatNumber } from "~/lib/numbers";
import { PAGE_SIZE } from "~/lib/paging";
import { t } from "~/locales/translate";
import type { Batch, ListedItem } from "./batch";
import { fieldLabels, listItems } from "./listing.server";
import { listUndoableAfter } from "./queries.server";
import { makesProgress, Rehearsal, type Step } from "./rehearsal.server";

/** What an undo would do, in sentences. */
export interface UndoSummary {
  isPossible: boolean;
  effects: string[];
  leftTotal: number;
  /** The first of those records. */
  left: ListedItem[];
  /** How often each reason occurs, when `left` does not show them all. */
  reasons: string[];
}

export interface UndoPreview {
  alone: UndoSummary;
  /** When undoing later batches too would restore more of this one. */
  together?: { batches: Batch[]; summary: UndoSummary };
}

export async function planUndo(db: Reader, id: number): Promise<UndoPreview> {
  const { summary: alone, obstacles } = await rehearse(db, id, []);
  const batches = obstacles.size > 0 ? await findBlockers(db, id, obstacles) : [];
  if (batches.length === 0) return { alone };
  return { alone, together: { batches, summary: (await rehearse(db, id, batches)).summary } };
}

/** For each record with leftovers: how many, and what is in their way. */
type Obstacles = Map<string, { total: number; keys: string[] }>;

async function rehearse(
  db: Reader,
  id: number,
  later: Batch[],
): Promise<{ summary: UndoSummary; obstacles: Obstacles }> {
  const rehearsal = await Rehearsal.begin(db);
  const others: Step[][] = [];
  for (const batch of later) others.push(await rehearsal.undo(batch.id));
  const own = await rehearsal.undo(id);
  const blocked = own.filter(({ obstacles }) => obstacles.length > 0);
  return {
    summary: await summarize(db, [own, ...others].flat(), makesProgress(own)),
    obstacles: new Map(
      blocked.map((step) => [recordOf(step), { total: step.left.length, keys: step.obstacles }]),
    ),
  };
}

/** Undoes every later batch, and keeps those that cleared the way for something. One behind an edit by hand clears nothing. */
async function findBlockers(db: Reader, id: number, obstacles: Obstacles): Promise<Batch[]> {
  const later = await listUndoableAfter(db, id);
  if (later.length === 0) return [];
  const rehearsal = await Rehearsal.begin(db);
  for (const batch of later) await rehearsal.undo(batch.id);
  const blockers = new Set<number>();
  for (const step of await rehearsal.undo(id)) {
    const before = obstacles.get(recordOf(step));
    if (!before || step.left.length >= before.total) continue;
    const cleared = before.keys.filter((key) => !step.obstacles.includes(key));
    for (const key of cleared.length > 0 ? cleared : before.keys)
      for (const batchId of rehearsal.touchedBy.get(key) ?? []) blockers.add(batchId);
  }
  return later.filter((batch) => blockers.has(batch.id));
}

async function summarize(db: Reader, steps: Step[], isPossible: boolean): Promise<UndoSummary> {
  const removed = new Set(steps.filter(({ effect }) => effect === "removed").map(recordOf));
  const restored = steps.filter((step) => step.effect === "restored" && !removed.has(recordOf(step)));
  const left = steps.filter((step) => step.left.length > 0);
  const labels = fieldLabels();
  const effects = [
    ...tally(restored, (step) => step.restored).map(([field, total]) =>
      t("admin:batches.effects.field", { field: labels[field], total }),
    ),
    ...tally(restored, ({ item }) => (item.subject === "finishes" ? [item.subject] : [])).map(([, total]) =>
      t("admin:batches.effects.swatch", { total }),
    ),
    ...tally(steps, ({ item, effect }) => (effect === "removed" ? [item.subject] : [])).map(
      ([subject, total]) => t(`admin:batches.effects.removed.${subject}`, { total }),
    ),
  ];
  const reasons = tally(left.length > PAGE_SIZE ? left : [], (step) => step.left.map(({ reason }) => reason));
  return {
    isPossible,
    effects,
    leftTotal: left.length,
    left: await listItems(db, left.slice(0, PAGE_SIZE)),
    reasons: reasons.map(([reason, total]) =>
      t("admin:batches.reasonCount", { total, reason: t(`admin:batches.leftBecause.${reason}`) }),
    ),
  };
}

/** How many records have each key. One that several batches wrote counts once. */
function tally<Key>(steps: Step[], keysOf: (step: Step) => Key[]): [Key, string][] {
  const records = new Map<Key, Set<string>>();
  for (const step of steps)
    for (const key of keysOf(step))
      records.set(key, (records.get(key) ?? new Set<string>()).add(recordOf(step)));
  return [...records].map(([key, { size }]) => [key, formatNumber(size)]);
}

function recordOf({ item }: Step): string {
  return `${item.subject} ${item.subjectId}`;
}
