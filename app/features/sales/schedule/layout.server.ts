import { COLOR } from "~/features/content/pdf/sheet.server";
import { totalsOf } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { columnsOf } from "./columns.server";
import { Grid } from "./grid.server";
import { addLines } from "./line-rows.server";
import type { Schedule } from "./schedule";
import { addSums } from "./sum-rows.server";

/** The rows down to `titleRow` stay in sight, and head every printed page. */
export function layOut(schedule: Schedule): { grid: Grid; titleRow: number } {
  const totals = totalsOf(schedule.lines, schedule.discount);
  const grid = new Grid(columnsOf(schedule, totals.totalKurus), schedule.currency);
  grid.addParagraph(schedule.title, { fontSize: 15, fontWeight: "bold", height: 26 });
  grid.addParagraph(schedule.subtitle, { textColor: COLOR.muted });
  for (const mark of schedule.marks) grid.addParagraph(mark, { fontWeight: "bold", textColor: COLOR.accent });
  grid.add({ cells: {}, style: { height: 4 } });
  const titleRow = grid.add({
    cells: Object.fromEntries(grid.columns.map(({ key, title }) => [key, { value: title }])),
    style: { fontWeight: "bold", textColor: COLOR.white, backgroundColor: COLOR.deep },
  });

  addLines(grid, schedule, totals);
  const isPriced = grid.has("price");
  if (isPriced) addSums(grid, schedule, totals, titleRow);
  grid.add({ cells: {} });
  const notes = [
    isPriced && schedule.pricesNote,
    isPriced && totals.lineKurus.includes(null) && t("paper:schedule.notes.unpriced"),
    isPriced && grid.has("area") && t("paper:schedule.notes.areas"),
    grid.has("role") && t("paper:schedule.notes.options"),
    ...schedule.notes,
  ];
  for (const note of notes) if (note) grid.addParagraph(note, { textColor: COLOR.muted });
  return { grid, titleRow };
}
