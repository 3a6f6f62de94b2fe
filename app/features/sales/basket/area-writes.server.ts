import type { Writer } from "@database/connection";
import { MAX_AREA_NAME_LENGTH, MAX_AREAS, MAX_MULTIPLIER, type Area } from "~/features/sales/quotes/areas";
import { formatNumber } from "~/lib/numbers";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { spareName } from "./area-names";
import { storedAreas, storedLines } from "./queries.server";

export function checkedArea({ name: typed, multiplier }: Area): Area {
  const name = cleanLine(typed);
  if (!name) throw new Refusal(t("areas:rules.noName"));
  if (name.length > MAX_AREA_NAME_LENGTH)
    throw new Refusal(t("areas:rules.longName", { max: MAX_AREA_NAME_LENGTH }));
  if (!Number.isInteger(multiplier) || multiplier < 1 || multiplier > MAX_MULTIPLIER)
    throw new Refusal(t("areas:rules.multiplier", { name, max: formatNumber(MAX_MULTIPLIER) }));
  return { name, multiplier };
}

export async function writeAreas(tx: Writer, basketId: number, areas: Area[]): Promise<void> {
  if (areas.length > MAX_AREAS) throw new Refusal(t("areas:rules.full", { max: MAX_AREAS }));
  await tx
    .updateTable("baskets")
    .set({ areas: JSON.stringify(areas) })
    .where("id", "=", basketId)
    .execute();
}

export async function dropAreas(tx: Writer, basketId: number): Promise<void> {
  await tx.updateTable("baskets").set({ areas: "[]", currentArea: "" }).where("id", "=", basketId).execute();
  await tx.updateTable("basketLines").set({ area: "" }).where("basketId", "=", basketId).execute();
}

/**
 * Gives the basket's area for each wanted name, and makes those that are new. Without a multiplier, any area of that
 * name will do. One that holds lines under another multiplier is left alone, so that nobody's quantities change.
 */
export async function putAreas(
  tx: Writer,
  basketId: number,
  wanted: { name: string; multiplier?: number }[],
): Promise<Map<string, Area>> {
  const placed = new Map<string, Area>();
  if (wanted.length === 0) return placed;
  const areas = await storedAreas(tx, basketId);
  const filled = new Set((await storedLines(tx, basketId)).map(({ area }) => area));
  for (const { name: key, multiplier } of wanted) {
    if (placed.has(key)) continue;
    const checked = checkedArea({ name: key, multiplier: multiplier ?? 1 });
    const name = spareName(
      areas,
      checked.name,
      (held) => !filled.has(held.name) || held.multiplier === (multiplier ?? held.multiplier),
    );
    const area = areas.find((held) => held.name === name) ?? { ...checked, name };
    area.multiplier = multiplier ?? area.multiplier;
    if (!areas.includes(area)) areas.push(area);
    filled.add(name);
    placed.set(key, area);
  }
  await writeAreas(tx, basketId, areas);
  return placed;
}
