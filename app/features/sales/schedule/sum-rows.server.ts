import { COLOR } from "~/features/content/pdf/sheet.server";
import type { OverallDiscount, Totals } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { stepKeys, type ColumnKey } from "./columns.server";
import { percentDiscount, vatBase, vatOn } from "./formulas";
import { percentage, type Grid, type GridRow, type Style } from "./grid.server";
import { labelCell, ratesOf, stepValues } from "./line-rows.server";
import type { Schedule } from "./schedule";

const TOTAL: Style = { fontWeight: "bold", backgroundColor: COLOR.tile };

/** From the subtotal to the grand total. The lines stand between `titleRow` and here. */
export function addSums(grid: Grid, schedule: Schedule, totals: Totals, titleRow: number): void {
  const lastRow = grid.add({ cells: {}, style: { height: 8 } });
  const column = (key: ColumnKey): string => grid.range(key, titleRow, lastRow);
  // Found by their label, so that a whole area can be deleted or copied.
  const all = grid.has("area")
    ? `SUMIF(${column("quantity")},"${t("paper:schedule.areaTotal")}",${column("total")})`
    : `SUM(${column(grid.sumKey)})`;
  const subtotal = addSum(grid, t("site:basket.subtotal"), totals.subtotalKurus, all);
  const net = addDiscount(grid, schedule.discount, totals, subtotal);

  const sumWhere = (rate: string): string => `SUMIF(${column("vat")},${rate},${column(grid.sumKey)})`;
  const rates = ratesOf(schedule.lines);
  const bases: string[] = [];
  const taxes = rates.map((percent) => {
    const { netKurus = 0, vatKurus = 0 } = totals.vat.find((share) => share.percent === percent) ?? {};
    const cells = { vat: { ...percentage(percent), choices: [percent] } };
    if (rates.length > 1) {
      const rate = grid.at("vat", grid.nextRow);
      const formula =
        net === subtotal
          ? sumWhere(rate)
          : vatBase(sumWhere(rate), sumWhere(`">="&${rate}`), [net, ...bases].join("-"));
      bases.push(addSum(grid, t("paper:schedule.vatBase"), netKurus, formula, { cells }));
    }
    const formula = vatOn(bases.at(-1) ?? net, grid.at("vat", grid.nextRow));
    return addSum(grid, t("paper:columns.vat"), vatKurus, formula, { cells });
  });
  addSum(grid, t("paper:sums.total"), totals.totalKurus, [net, ...taxes].join("+"), {
    cells: {},
    style: TOTAL,
  });
}

/** Gives the cell of the net total, which without a discount is the subtotal's. */
function addDiscount(grid: Grid, discount: OverallDiscount, totals: Totals, subtotal: string): string {
  if ((discount.kind === "amount" ? discount.value : discount.steps.length) === 0) return subtotal;
  const steps = discount.kind === "percent" ? discount.steps : [];
  const stepCells = stepKeys(steps.length).map((key) => grid.at(key, grid.nextRow));
  const formula =
    discount.kind === "amount"
      ? `-MIN(${subtotal},${discount.value / 100})`
      : percentDiscount(subtotal, stepCells);
  const taken = addSum(grid, t("paper:sums.discount"), -totals.discountKurus, formula, {
    cells: stepValues(steps),
  });
  return addSum(grid, t("paper:sums.net"), totals.netKurus, `${subtotal}+${taken}`);
}

/** Gives its amount's cell. */
function addSum(
  grid: Grid,
  label: string,
  kurus: number,
  formula: string,
  row: GridRow = { cells: {} },
): string {
  const cells = { ...row.cells, quantity: labelCell(grid, label), [grid.sumKey]: grid.money(kurus, formula) };
  return grid.at(grid.sumKey, grid.add({ ...row, cells }));
}
