import type { Reader } from "@database/connection";
import type { Batch } from "./batch";
import { listUndoableAfter } from "./queries.server";
import { makesProgress, recordOf, Rehearsal } from "./rehearsal.server";
import { Tally, type UndoSummary } from "./tally.server";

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
  const tally = new Tally();
  for (const batch of later) tally.add(await rehearsal.undo(batch.id));
  const own = await rehearsal.undo(id);
  tally.add(own);
  const blocked = own.filter(({ obstacles }) => obstacles.length > 0);
  return {
    summary: await tally.summarize(db, makesProgress(own)),
    obstacles: new Map(
      blocked.map((step) => [recordOf(step), { total: step.left.length, keys: step.obstacles }]),
    ),
  };
}

/**
 * Finds the later batches that block this undo, by simulating the undo of all of them. A batch does not count if a
 * manual edit blocks the same field anyway.
 */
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
