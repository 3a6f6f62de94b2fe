import { parseIds } from "~/lib/ids";
import { combinationCount, MAX_ROWS, type Axis, type Row } from "./grid";

/** The rows in the order of the axes, with a new one for each combination that has none. */
export function withCombinations(axes: Axis[], rows: Row[], ticked: boolean): Row[] {
  const known = new Map(rows.map((row) => [row.at.join(), row]));
  if (combinationCount(axes) > MAX_ROWS) return [...known.values()].sort(byPlace);
  return axes
    .reduce<number[][]>(
      (places, { values }) =>
        places.flatMap((at) => Array.from({ length: values.length || 1 }, (_, place) => [...at, place])),
      [[]],
    )
    .map((at) => known.get(at.join()) ?? newRow(axes, rows, at, ticked));
}

/** It comes in the finishes that all the rows with one of its values share, as a new size in class B does. */
export function newRow(axes: Axis[], rows: Row[], at: number[], active: boolean): Row {
  const inherited = at.flatMap((place, axis) =>
    (axes[axis]?.values.length ?? 0) > 1
      ? sharedFinishIds(rows.filter((row) => row.at[axis] === place && (row.active || row.from !== null)))
      : [],
  );
  return { at, from: null, active, cells: { finishes: joinFinishIds(inherited) } };
}

export function finishIdsOf({ cells }: Row): number[] {
  return parseIds([cells.finishes ?? ""]);
}

export function joinFinishIds(ids: number[]): string {
  return [...new Set(ids)].sort((a, b) => a - b).join();
}

export function sharedFinishIds([first, ...others]: Row[]): number[] {
  let shared = first ? finishIdsOf(first) : [];
  for (const row of others) {
    if (shared.length === 0) break;
    const own = finishIdsOf(row);
    shared = shared.filter((id) => own.includes(id));
  }
  return shared;
}

function byPlace(a: Row, b: Row): number {
  return a.at.map((place, axis) => place - (b.at[axis] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
