import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { MAX_AREAS, type Area } from "~/features/sales/quotes/areas";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import type { AreaChanges, AreaEdit, AreaStep, Transfer } from "./area-edits";
import { areaNamed, areaTitle } from "./area-names";
import { checkedArea, writeAreas } from "./area-writes.server";
import { parseQuantity } from "./basket";
import type { StoredLine } from "./choice.server";
import { findBasket, storedAreas, storedLines } from "./queries.server";
import {
  addedUp,
  copyOf,
  joinTwins,
  likenessOf,
  putLines,
  touch,
  type NewLine,
  type Visitor,
} from "./writes.server";

/** A basket while its areas change. `areas` and `currentArea` are stored at the end. */
interface Work {
  app: App;
  tx: Writer;
  basket: { id: number; network: string };
  areas: Area[];
  currentArea: string;
}

export interface AreaOutcome {
  message: string;
  /** The place of the area that it concerns, or -1. */
  index: number;
}

interface Done {
  area: string;
  message?: string;
}

/** Makes all the changes or none. Null when there was nothing to do. */
export async function changeAreas(
  app: App,
  { token, network }: Visitor,
  { edits, step, transfer }: AreaChanges,
): Promise<AreaOutcome | null> {
  if (edits.length === 0 && !step && !transfer) return null;
  // Each edit rewrites its area's lines. A page has one for each area, and one for a new area.
  if (edits.length > MAX_AREAS + 1) throw new Refusal(t("areas:rules.full", { max: MAX_AREAS }));
  return app.db.write(async (tx) => {
    const basket = await findBasket(tx, "own", token);
    if (!basket) return null;
    const { id, currentArea } = basket;
    const work: Work = { app, tx, basket: { id, network }, areas: await storedAreas(tx, id), currentArea };
    const renamed = await saveEdits(
      work,
      edits.filter(({ shown }) => shown.name),
    );
    const nameNow = (name: string): string => renamed.get(name) ?? name;
    work.currentArea = nameNow(currentArea);

    let done: Done = { area: nameNow(edits[0]?.shown.name ?? "") };
    const added = edits.find(({ shown }) => !shown.name);
    if (added) done = await addArea(work, areaOf(added));
    if (step) done = await takeStep(work, { ...step, area: nameNow(step.area) });
    if (transfer) done = await transferLines(work, { ...transfer, area: nameNow(transfer.area) });

    await writeAreas(tx, id, work.areas);
    await tx.updateTable("baskets").set({ currentArea: work.currentArea }).where("id", "=", id).execute();
    await touch(app, tx, id);
    return { message: done.message ?? "", index: work.areas.findIndex(({ name }) => name === done.area) };
  });
}

function areaOf({ typed }: AreaEdit): Area {
  return checkedArea({ name: typed.name, multiplier: parseQuantity(typed.multiplier.trim() || "1") ?? 0 });
}

function heldArea({ areas }: Work, name: string): Area {
  const area = areas.find((held) => held.name === name);
  if (!area) throw new Refusal(t("areas:rules.gone", { name }));
  return area;
}

/** Saves only the fields that were changed, and gives the new names by the old. */
async function saveEdits(work: Work, edits: AreaEdit[]): Promise<Map<string, string>> {
  const { tx, basket, areas } = work;
  const renamed = new Map<string, string>();
  const pairs = edits.map((edit) => {
    const wanted = areaOf(edit);
    renamed.set(edit.shown.name, wanted.name);
    // A second tap finds it under its new name.
    const isRepeat =
      !areas.some(({ name }) => name === edit.shown.name) && areas.some(({ name }) => name === wanted.name);
    return { edit, wanted, area: heldArea(work, isRepeat ? wanted.name : edit.shown.name) };
  });
  const lines = await tx
    .selectFrom("basketLines")
    .select(["id", "area"])
    .where("basketId", "=", basket.id)
    .execute();
  for (const { edit, wanted, area } of pairs) {
    if (edit.typed.multiplier !== edit.shown.multiplier) area.multiplier = wanted.multiplier;
    await placeLines(
      tx,
      lines.filter((line) => line.area === area.name),
      wanted.name,
    );
    area.name = wanted.name;
  }
  const twice = areas.find((area) => areaNamed(areas, area.name) !== area);
  if (twice) throw new Refusal(t("areas:rules.taken", { name: twice.name }));
  return renamed;
}

async function addArea(work: Work, area: Area): Promise<Done> {
  const held = areaNamed(work.areas, area.name);
  if (!held) work.areas.push(area);
  else if (held.multiplier !== area.multiplier || (await linesIn(work, held.name)).length > 0)
    throw new Refusal(t("areas:rules.taken", { name: held.name }));
  return { area: (held ?? area).name, message: t("areas:created", { area: areaTitle(area) }) };
}

async function takeStep(work: Work, { act, area: name, to }: AreaStep): Promise<Done> {
  if (act === "delete" || act === "deleteAll") return deleteArea(work, name, act === "deleteAll");
  if (act === "stop") {
    work.currentArea = "";
    return { area: name };
  }
  const area = heldArea(work, name);
  if (act === "copy") return copyArea(work, area, checkedArea({ ...area, name: to }));
  if (act === "fill") {
    work.currentArea = name;
    return { area: name, message: t("areas:filling", { area: areaTitle(area) }) };
  }
  work.areas = work.areas.filter((other) => other !== area).toSpliced(parseQuantity(to) ?? 0, 0, area);
  return { area: name };
}

async function copyArea(work: Work, area: Area, copy: Area): Promise<Done> {
  if (!areaNamed(work.areas, copy.name)) {
    work.areas.splice(work.areas.indexOf(area) + 1, 0, copy);
    // Before the lines, so that one area too many uses up none of the network's.
    await writeAreas(work.tx, work.basket.id, work.areas);
    await copyLines(work, await linesIn(work, area.name), copy.name);
  }
  return { area: copy.name, message: t("areas:copied", { area: copy.name }) };
}

/** Its lines stay, outside any area; removed with it, they can be brought back there. */
async function deleteArea(work: Work, name: string, withLines: boolean): Promise<Done> {
  const { app, tx, basket } = work;
  if (!name) return { area: "" };
  const ids = (await linesIn(work, name)).map(({ id }) => id);
  work.areas = work.areas.filter((area) => area.name !== name);
  if (work.currentArea === name) work.currentArea = "";
  const lines = tx.updateTable("basketLines").where("basketId", "=", basket.id).where("area", "=", name);
  if (withLines) await lines.set({ removedAt: app.now() }).where("removedAt", "is", null).execute();
  await lines.set({ area: "" }).execute();
  await joinTwins(tx, basket.id, ids);
  const text = withLines ? "areas:deletedAll" : "areas:deletedKeeping";
  return { area: "", message: t(ids.length > 0 ? text : "areas:deleted", { area: name }) };
}

async function transferLines(work: Work, { act, lineIds, area: name }: Transfer): Promise<Done> {
  const { tx, basket } = work;
  if (lineIds.length === 0) throw new Refusal(t("areas:rules.nonePicked"));
  const area = name ? heldArea(work, name) : { name, multiplier: 1 };
  const picked = new Set(lineIds);
  const lines = (await storedLines(tx, basket.id)).filter(({ id }) => picked.has(id));
  if (lines.length === 0) return { area: name };
  const others = lines.filter((line) => line.area !== name);
  if (act === "copy") await copyLines(work, others, name);
  else {
    await placeLines(tx, others, name);
    await joinTwins(
      tx,
      basket.id,
      others.map(({ id }) => id),
    );
  }
  const text = act === "copy" ? "areas:copiedLines" : "areas:movedLines";
  return { area: name, message: t(text, { total: lines.length, area: areaTitle(area) }) };
}

async function linesIn({ tx, basket }: Work, name: string): Promise<StoredLine[]> {
  return (await storedLines(tx, basket.id)).filter(({ area }) => area === name);
}

async function placeLines(tx: Writer, lines: { id: number }[], area: string): Promise<void> {
  await tx
    .updateTable("basketLines")
    .set({ area })
    .where("id", "in", anyOf(lines.map(({ id }) => id)))
    .execute();
}

/** Equal lines from several areas become one. A line that the area has keeps the larger quantity. */
async function copyLines({ app, tx, basket }: Work, lines: StoredLine[], area: string): Promise<void> {
  const copies = new Map<string, NewLine>();
  for (const line of lines.filter(({ productId, isFree }) => productId || isFree)) {
    const copy = { ...copyOf(line), area };
    const key = likenessOf(copy) + copy.note;
    copies.set(key, { ...copy, quantity: addedUp(copies.get(key)?.quantity ?? 0, copy.quantity) });
  }
  await putLines(app, tx, basket, [...copies.values()], "copy");
}
