import { AMOUNT_FIELDS } from "~/features/catalogue/products/amounts";
import { t } from "~/locales/translate";
import { CELL_INPUTS } from "./form-values";
import { hasSameAxes, optionsAt, type Grid, type Row } from "./grid";
import { matchRows } from "./identity";

export interface GridMerge {
  grid: Grid;
  /** The combinations in which both changed a cell. They keep what was typed here. */
  contested: string[];
  /** The combinations that were edited here and removed there. */
  gone: string[];
}

/**
 * After an edit conflict, cell by cell, so that typing one stock does not take back another's new prices. The axes
 * are the stored ones, unless they were edited here.
 */
export function mergeGrids(opened: Grid, typed: Grid, stored: Grid): GridMerge {
  const keepsAxes = !hasSameAxes(typed, opened);
  const base = keepsAxes ? typed : stored;
  const matches = matchRows(typed, stored);
  const origins = matchRows(typed, opened);
  const labelOf = ({ at }: Row): string => optionsAt(typed.axes, at).join(" · ") || t("admin:variants.plain");
  const contested: string[] = [];
  const gone: string[] = [];
  const merged = new Map<Row, Row>();

  for (const [index, mine] of typed.rows.entries()) {
    const was = origins[index] ?? opened.rows.find(({ from }) => from !== null && from === mine.from);
    const theirs = matches[index] ?? stored.rows.find(({ from }) => from !== null && from === mine.from);
    if (!theirs) {
      if (!keepsAxes && was && contentOf(was) !== contentOf(mine)) gone.push(labelOf(mine));
      continue;
    }
    const cells = { ...theirs.cells };
    for (const [cell] of CELL_INPUTS) {
      const [old, own, other] = [was, mine, theirs].map((row) => row?.cells[cell] ?? "");
      if (own === old) continue;
      cells[cell] = own;
      if (other !== old && other !== own) contested.push(labelOf(mine));
    }
    const active = mine.active === was?.active ? theirs.active : mine.active;
    const place = keepsAxes ? mine : theirs;
    merged.set(place, { at: place.at, from: theirs.from, active, cells });
  }
  const grid = {
    ...typed,
    axes: base.axes,
    rows: base.rows.map((row) => merged.get(row) ?? row),
    columns: [...typed.columns, ...stored.columns],
    withCost: stored.withCost,
    breaks: typed.breaks === opened.breaks ? stored.breaks : typed.breaks,
  };
  return { grid, contested: [...new Set(contested)], gone };
}

/** For when the product's currency has changed: the same numbers would be other prices. */
export function withoutTypedAmounts(opened: Grid, typed: Grid): Grid {
  const origins = matchRows(typed, opened);
  const rows = typed.rows.map((row, index) => {
    const was = origins[index] ?? opened.rows.find(({ from }) => from !== null && from === row.from);
    const amounts = AMOUNT_FIELDS.map((cell) => [cell, was?.cells[cell] ?? ""] as const);
    return { ...row, cells: { ...row.cells, ...Object.fromEntries(amounts) } };
  });
  return { ...typed, rows, breaks: opened.breaks };
}

function contentOf({ active, cells }: Row): string {
  return JSON.stringify([active, CELL_INPUTS.map(([cell]) => cells[cell] ?? "")]);
}
