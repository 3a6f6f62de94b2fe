import { COLOR } from "~/features/content/pdf/sheet.server";
import { filledSections, type Section } from "~/features/sales/quotes/areas";
import { MAX_DISCOUNT_STEPS } from "~/features/sales/quotes/discounts";
import { optionGroupsOf } from "~/features/sales/quotes/options";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import { areaSums, type Totals } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { stepKeys, textsOf } from "./columns.server";
import { lineAmount } from "./formulas";
import { percentage, type Grid, type GridCell, type GridRow, type Style } from "./grid.server";
import type { Schedule, ScheduleLine } from "./schedule";

type Cells = GridRow["cells"];

const RULED: Style = { bottomBorderStyle: "thin", bottomBorderColor: COLOR.line };
const OPTION: Style = { ...RULED, fontStyle: "italic", backgroundColor: COLOR.page };

/** Ascending. An option's rate is among them, since it can be picked in the sheet. */
export function ratesOf(lines: ScheduleLine[]): number[] {
  const priced = lines.filter((line) => line.unitKurus !== null);
  return [...new Set(priced.map((line) => line.vatPercent))].sort((a, b) => a - b);
}

/** Each area's heading, lines and subtotal. */
export function addLines(grid: Grid, { lines, areas }: Schedule, totals: Totals): void {
  const rates = ratesOf(lines);
  for (const section of filledSections(lines, areas)) {
    const top = grid.has("area") ? addHeading(grid, section) : grid.nextRow - 1;
    const included = inclusionsOf(grid, section, top + 1);
    section.lines.forEach(({ line, index }, nth) => {
      const row = grid.nextRow;
      const texts = Object.entries(textsOf(line)).map(([key, value]) => [key, { value }] as const);
      const cells: Cells = {
        ...Object.fromEntries(texts),
        ...quantityCells(grid, line, row, top),
        ...priceCells(grid, line, row, totals.lineKurus[index] ?? 0, rates),
        name: { value: line.name, fontWeight: "bold" },
        included: included.get(nth),
      };
      if (cells.amount && grid.has("total"))
        cells.total = grid.money(
          totals.countedKurus[index] ?? 0,
          totalFormula(grid, line, row, included.has(nth)),
        );
      grid.add({ cells, picture: line.picture, style: line.role === "required" ? RULED : OPTION });
    });
    if (grid.has("area") && grid.has("price")) addSubtotal(grid, section, totals, top);
  }
}

function priceCells(
  grid: Grid,
  line: ScheduleLine,
  row: number,
  amountKurus: number,
  rates: number[],
): Cells {
  if (line.unitKurus === null)
    return { price: { value: t("paper:schedule.unpriced"), textColor: COLOR.muted } };
  const steps = stepKeys(MAX_DISCOUNT_STEPS).flatMap((key) => (grid.has(key) ? grid.at(key, row) : []));
  return {
    ...stepValues(line.discountSteps),
    price: grid.money(line.unitKurus),
    vat: { ...percentage(line.vatPercent), choices: rates },
    amount: grid.money(amountKurus, lineAmount(grid.at("price", row), grid.at("quantity", row), steps)),
  };
}

function totalFormula(grid: Grid, line: ScheduleLine, row: number, canDropOut: boolean): string {
  const inAll = grid.at("amount", row) + (line.area && `*${grid.at("multiplier", row)}`);
  return canDropOut ? `IF(${grid.at("included", row)}="${t("sheet:yesNo.true")}",${inAll},0)` : inAll;
}

/** Each step of a chain has a column, as in the trade's own sheets. */
export function stepValues(steps: number[]): Cells {
  return Object.fromEntries(steps.map((step, index) => [`step${index}`, percentage(step / 100)]));
}

function addHeading(grid: Grid, { name, multiplier }: Section<ScheduleLine>): number {
  const cells: Cells = name
    ? { area: { value: name }, multiplier: { value: multiplier } }
    : { area: { value: t("paper:areas.rest") } };
  return grid.add({ cells, style: { fontWeight: "bold", backgroundColor: COLOR.tile } });
}

/** Every line names its area, so that it can be filtered and read back by itself. The heading has the number to change. */
function quantityCells(grid: Grid, line: ScheduleLine, row: number, heading: number): Cells {
  const quantity = { value: line.quantity };
  if (!line.area) return { quantity, totalQuantity: { ...quantity, formula: grid.at("quantity", row) } };
  return {
    quantity,
    area: { value: line.area, textColor: COLOR.muted },
    multiplier: {
      value: line.multiplier,
      formula: grid.fixed("multiplier", heading),
      textColor: COLOR.muted,
    },
    totalQuantity: {
      value: totalQuantity(line),
      formula: `${grid.at("quantity", row)}*${grid.at("multiplier", row)}`,
    },
  };
}

/** By place in the area. An option is picked by hand, and the line that it replaces then drops out by itself. */
function inclusionsOf(grid: Grid, section: Section<ScheduleLine>, firstRow: number): Map<number, GridCell> {
  const [yes, no] = [t("sheet:yesNo.true"), t("sheet:yesNo.false")];
  const lines = section.lines.map(({ line }) => line);
  const cells = new Map<number, GridCell>();
  for (const [head, ...alternatives] of optionGroupsOf(lines)) {
    const valueOf = (nth: number): string => (lines[nth]?.isLeftOut ? no : yes);
    for (const nth of [head, ...alternatives])
      if (lines[nth]?.role !== "required") cells.set(nth, { value: valueOf(nth), choices: [yes, no] });
    if (cells.has(head) || alternatives.length === 0) continue;
    const others = grid.range("included", firstRow + head + 1, firstRow + head + alternatives.length);
    // Deleting the alternatives' rows would otherwise turn every sum into #REF!.
    const picked = `IFERROR(COUNTIF(${others},"${yes}"),0)`;
    cells.set(head, { value: valueOf(head), formula: `IF(${picked}>0,"${no}","${yes}")` });
  }
  return cells;
}

function addSubtotal(grid: Grid, section: Section<ScheduleLine>, totals: Totals, heading: number): void {
  // From the heading to a thin blank row, so that a line inserted at either end is summed too.
  const summed = grid.range("total", heading, grid.add({ cells: {}, style: { height: 4 } }));
  const { oneKurus, allKurus } = areaSums(section, totals);
  const total = grid.at("total", grid.nextRow);
  const rooms = grid.at("multiplier", heading);
  grid.add({
    cells: {
      quantity: labelCell(grid, t("paper:schedule.areaTotal")),
      amount: section.name ? grid.money(oneKurus, `IF(${rooms}>0,${total}/${rooms},0)`) : undefined,
      total: grid.money(allKurus, `SUM(${summed})`),
    },
    style: { fontWeight: "bold" },
  });
}

/** For the quantity's column, from where it reaches to the price's. */
export function labelCell(grid: Grid, value: string): GridCell {
  return { value, align: "right", columnSpan: grid.indexOf("price") - grid.indexOf("quantity") + 1 };
}
