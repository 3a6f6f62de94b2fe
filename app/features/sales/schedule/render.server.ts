import writeXlsx, { type Cell, type Image } from "write-excel-file/node";
import { tileOf } from "~/features/content/pdf/pictures.server";
import { escapeCellText } from "~/features/import/spreadsheet/xlsx/escapes";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Column } from "./columns.server";
import type { Grid, GridRow } from "./grid.server";
import { layOut } from "./layout.server";
import type { Schedule } from "./schedule";
import { sheetParts } from "./sheet-parts.server";

/** Shown at half its pixels, so that it prints sharply. */
const PHOTO = { pixels: 152, dpi: 192, margin: 8 };
/** In points. */
const HEIGHT = { textLine: 13, padding: 7, photo: 64, max: 409 };

export async function renderSchedule(app: App, schedule: Schedule): Promise<Buffer> {
  const { grid, titleRow } = layOut(schedule);
  const sheet = t("paper:schedule.title");
  return writeXlsx(
    grid.rows.map((row) => cellsOf(row, grid.columns)),
    {
      sheet,
      columns: grid.columns.map(({ width }) => ({ width })),
      stickyRowsCount: titleRow,
      showGridLines: false,
      images: await imagesOf(app, grid),
    },
    { fontFamily: "Calibri", fontSize: 10, features: [sheetParts(grid, sheet, titleRow)] },
  ).toBuffer();
}

/** Text cells are typed and formatted as text, so that a code keeps its zeros and nothing runs, even once edited. */
function cellsOf(row: GridRow, columns: Column[]): Cell[] {
  const height = heightOf(row, columns);
  let spannedTo = 0;
  return columns.map(({ key, align }, index): Cell => {
    if (index < spannedTo) return null;
    const { value, formula, choices: _, ...own } = row.cells[key] ?? { value: "" };
    spannedTo = index + (own.columnSpan ?? 1);
    const style = { align, alignVertical: "center", wrap: true, height, ...row.style, ...own } as const;
    if (formula) return { ...style, type: "Formula", value: formula };
    if (typeof value === "number") return { ...style, type: Number, value };
    return value ? { ...style, type: String, format: "@", value: escapeCellText(value) } : style;
  });
}

/** No program fits a row to a photo or to a merged cell, so the lines that its texts wrap into are estimated. */
function heightOf({ cells, picture }: GridRow, columns: Column[]): number {
  const wraps = columns.map(({ key }, index) => {
    const { value = "", columnSpan = 1 } = cells[key] ?? {};
    const width = columns.slice(index, index + columnSpan).reduce((sum, column) => sum + column.width, 0);
    return typeof value === "string" ? linesIn(value, width) : 1;
  });
  const ofText = Math.max(...wraps) * HEIGHT.textLine + HEIGHT.padding;
  return Math.min(HEIGHT.max, Math.max(ofText, picture ? HEIGHT.photo : 0));
}

function linesIn(text: string, width: number): number {
  let lines = 0;
  for (const paragraph of text.split("\n")) {
    let used = Infinity;
    for (const { length } of paragraph.split(" ")) {
      if (used + 1 + length <= width) used += 1 + length;
      else [lines, used] = [lines + Math.max(1, Math.ceil(length / width)), length % width || length];
    }
  }
  return lines;
}

async function imagesOf(app: App, grid: Grid): Promise<Image[]> {
  const tiles = new Map<string, string | null>();
  const images: Image[] = [];
  for (const [index, { picture, cells }] of grid.rows.entries()) {
    if (!picture) continue;
    if (!tiles.has(picture.id)) tiles.set(picture.id, await tileOf(app, picture, PHOTO.pixels));
    const base64 = tiles.get(picture.id)?.split(",")[1];
    if (!base64) continue;
    images.push({
      content: Buffer.from(base64, "base64"),
      contentType: "image/jpeg",
      width: PHOTO.pixels,
      height: PHOTO.pixels,
      dpi: PHOTO.dpi,
      anchor: { row: index + 1, column: grid.indexOf("photo") + 1 },
      offsetX: PHOTO.margin,
      offsetY: PHOTO.margin,
      description: String(cells.name?.value),
    });
  }
  return images;
}
