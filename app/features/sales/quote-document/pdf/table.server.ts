import {
  BOTTOM,
  clamped,
  COLOR,
  heightOf,
  LEFT,
  RIGHT,
  roomFor,
  rule,
  STYLE,
  TOP,
  WIDTH,
  write,
  writeLine,
  type Paragraph,
  type Sheet,
  type Style,
} from "~/features/content/pdf/sheet.server";
import {
  joined,
  type AreaHeading,
  type Detail,
  type Figure,
  type LineOption,
  type QuoteDocument,
  type QuoteDocumentLine,
} from "~/features/sales/quote-document/document";
import { t } from "~/locales/translate";
import { drawRecap } from "./lists.server";
import type { Photos } from "./photos.server";

const WIDTHS: Record<Figure, number> = { quantity: 40, unit: 70, discount: 44, vat: 36, amount: 84 };
const MEASURE_WIDTH = 60;
const AREA_HEIGHT = 30;
const HINT_WIDTH = 190;
const OPTION_HEIGHT = 13;
const DESCRIPTION_HEIGHT = 200;
const INSET = 8;
const PADDING = 6;
const PHOTO = 40;
const PHOTO_X = LEFT + 24;
const HEADER_HEIGHT = 22;
const HEADER: Style = { font: "semibold", size: 8, color: COLOR.white };
const SUM_HEIGHT = 17;
const TOTAL_HEIGHT = 32;
const SUMS_WIDTH = 260;

interface Row {
  line: QuoteDocumentLine;
  text: Paragraph[];
  photo: string | null;
  textHeight: number;
  height: number;
}

/** The lines, under a header on every page, and then the sums. Gives the y below them. */
export function drawTable(sheet: Sheet, paper: QuoteDocument, photos: Photos, top: number): number {
  const hasPhotos = [...photos.values()].some(Boolean);
  const x = hasPhotos ? PHOTO_X + PHOTO + 9 : PHOTO_X;
  const width = paper.columns.reduce((rest, { figure }) => rest - widthOf(paper, figure), RIGHT - INSET - x);
  const sumsHeight = 10 + paper.sums.length * SUM_HEIGHT + TOTAL_HEIGHT + 6;
  const rowOf = (line: QuoteDocumentLine): Row => {
    const photo = (line.picture && photos.get(line.picture.id)) ?? null;
    const text = textOf(sheet, line, width);
    const textHeight = heightOf(sheet, text, width) - 2;
    const height = Math.max(textHeight, photo ? PHOTO : 0) + 2 * PADDING + (line.option ? OPTION_HEIGHT : 0);
    return { line, text, photo, textHeight, height };
  };

  let y = drawHeader(sheet, paper, top);
  let position = 0;
  for (const section of paper.sections) {
    const { heading, places, sums } = section;
    // The last line goes with the sums, which would mean little alone on a page.
    const tail =
      sums.length * SUM_HEIGHT + (section === paper.sections.at(-1) && !paper.recap ? sumsHeight : 0);
    const rows = places.flatMap((place) => paper.lines[place] ?? []).map(rowOf);
    for (const [index, row] of rows.entries()) {
      const needed =
        row.height + (heading && index === 0 ? AREA_HEIGHT : 0) + (index === rows.length - 1 ? tail : 0);
      const turnsPage = y + needed > BOTTOM;
      if (turnsPage) {
        sheet.addPage();
        y = drawHeader(sheet, paper, TOP);
      }
      if (heading && (index === 0 || turnsPage)) y = drawArea(sheet, heading, index > 0, y);
      drawRow(sheet, paper, row, ++position, { x, y, width });
      y += row.height;
      rule(sheet, y);
    }
    y = drawAreaSums(sheet, sums, y);
  }
  if (paper.recap) y = drawRecap(sheet, paper.recap, y + 20, sumsHeight);
  return drawSums(sheet, paper, roomFor(sheet, y, sumsHeight) + 10);
}

function textOf(sheet: Sheet, line: QuoteDocumentLine, width: number): Paragraph[] {
  const { name, detail, dimensions, description, note } = line;
  const [muted, body] = [
    { ...STYLE.muted, size: 8 },
    { ...STYLE.body, size: 8 },
  ];
  const isTall = heightOf(sheet, [[description, body]], width) > DESCRIPTION_HEIGHT;
  return [
    [name, STYLE.strong],
    [detail, muted],
    [dimensions, muted],
    // On one run, so that no row can be taller than a page.
    [isTall ? description.replace(/\n+/g, " ") : description, body],
    [note.replace(/\n+/g, " "), body],
  ];
}

function drawRow(
  sheet: Sheet,
  paper: QuoteDocument,
  row: Row,
  position: number,
  { x, y, width }: Record<"x" | "y" | "width", number>,
): void {
  const { line, text, photo, textHeight, height } = row;
  const top = line.option ? drawOption(sheet, line.option, y, height) : y;
  const textY = top + (y + height - top - textHeight) / 2;
  const baseline = textY + 8.7;
  writeLine(sheet, [String(position), STYLE.small], {
    x: LEFT,
    y: baseline,
    width: 17,
    align: "right",
    isFigure: true,
  });
  if (photo) drawPhoto(sheet, photo, top + PADDING);
  write(sheet, text, x, textY, width);
  drawFigures(sheet, paper, baseline, ({ figure }) => [
    line[figure],
    line.option?.isCounted === false ? STYLE.muted : figure === "amount" ? STYLE.strong : STYLE.body,
  ]);
}

/** The bar and the words set it apart on a black-and-white copy too. */
function drawOption(
  sheet: Sheet,
  { label, state, isCounted }: LineOption,
  y: number,
  height: number,
): number {
  sheet.rect(LEFT, y + 0.3, WIDTH, height - 0.3).fill(COLOR.page);
  sheet.rect(LEFT, y + 0.3, 2, height - 0.3).fill(COLOR.accent);
  const width = WIDTH - 150;
  writeLine(sheet, clamped(sheet, [label, STYLE.eyebrow], width, 1), { x: PHOTO_X, y: y + 12.5, width });
  const place = { x: RIGHT - INSET - 110, y: y + 12.5, width: 110, align: "right" } as const;
  writeLine(sheet, [state, { ...STYLE.eyebrow, color: isCounted ? COLOR.deep : COLOR.muted }], place);
  return y + OPTION_HEIGHT;
}

function drawArea(sheet: Sheet, { name, times, hint }: AreaHeading, isContinued: boolean, y: number): number {
  const title = joined([name, times], " ");
  const baseline = y + AREA_HEIGHT - 7;
  const heading: Paragraph = [
    isContinued ? t("paper:continued", { title }) : title,
    { ...STYLE.heading, size: 13 },
  ];
  writeLine(sheet, heading, { x: LEFT, y: baseline, width: WIDTH - HINT_WIDTH - 2 * INSET });
  writeLine(sheet, [hint, STYLE.small], {
    x: RIGHT - INSET - HINT_WIDTH,
    y: baseline,
    width: HINT_WIDTH,
    align: "right",
  });
  rule(sheet, y + AREA_HEIGHT, COLOR.ink);
  return y + AREA_HEIGHT;
}

function drawAreaSums(sheet: Sheet, sums: Detail[], top: number): number {
  sums.forEach(({ label, value }, index) => {
    const style = index === sums.length - 1 ? STYLE.strong : STYLE.muted;
    const y = top + 14 + index * SUM_HEIGHT;
    const x = RIGHT - INSET - WIDTHS.amount;
    writeLine(sheet, [label, style], { x: LEFT, y, width: x - LEFT - INSET, align: "right" });
    writeLine(sheet, [value, style], { x, y, width: WIDTHS.amount, align: "right", isFigure: true });
  });
  return top + sums.length * SUM_HEIGHT;
}

function widthOf({ hasUnits }: QuoteDocument, figure: Figure): number {
  return figure === "quantity" && hasUnits ? MEASURE_WIDTH : WIDTHS[figure];
}

function drawHeader(sheet: Sheet, paper: QuoteDocument, y: number): number {
  sheet.roundedRect(LEFT, y, WIDTH, HEADER_HEIGHT, 4).fill(COLOR.deep);
  writeLine(sheet, [paper.itemLabel, HEADER], { x: PHOTO_X, y: y + 14, width: 150 });
  drawFigures(sheet, paper, y + 14, ({ label }) => [label, HEADER]);
  return y + HEADER_HEIGHT;
}

function drawFigures(
  sheet: Sheet,
  paper: QuoteDocument,
  y: number,
  cellOf: (column: QuoteDocument["columns"][number]) => Paragraph,
): void {
  let x = paper.columns.reduce((left, { figure }) => left - widthOf(paper, figure), RIGHT - INSET);
  for (const column of paper.columns) {
    const width = widthOf(paper, column.figure);
    writeLine(sheet, cellOf(column), { x: x + 5, y, width: width - 5, align: "right", isFigure: true });
    x += width;
  }
}

function drawPhoto(sheet: Sheet, photo: string, y: number): void {
  sheet.save().roundedRect(PHOTO_X, y, PHOTO, PHOTO, 4).clip();
  sheet.image(photo, PHOTO_X, y, { width: PHOTO, height: PHOTO }).restore();
}

function drawSums(sheet: Sheet, { sums, total, pricesNote }: QuoteDocument, top: number): number {
  const x = RIGHT - SUMS_WIDTH;
  const draw = (label: Paragraph, value: Paragraph, y: number, valueWidth: number): void => {
    writeLine(sheet, label, { x: x + INSET, y, width: SUMS_WIDTH - valueWidth - 3 * INSET });
    const place = { x: RIGHT - INSET - valueWidth, y, width: valueWidth };
    writeLine(sheet, value, { ...place, align: "right", isFigure: true });
  };
  writeLine(sheet, [pricesNote, STYLE.small], { x: LEFT, y: top + 10, width: WIDTH - SUMS_WIDTH - INSET });
  sums.forEach(({ label, value }, index) =>
    draw([label, STYLE.muted], [value, STYLE.body], top + 10 + index * SUM_HEIGHT, 84),
  );
  const y = top + sums.length * SUM_HEIGHT + 4;
  sheet.roundedRect(x, y, SUMS_WIDTH, TOTAL_HEIGHT, 4).fill(COLOR.tile);
  draw(
    [total.label, { ...STYLE.strong, size: 10 }],
    [total.value, { ...STYLE.strong, size: 13.5 }],
    y + 20.5,
    150,
  );
  return y + TOTAL_HEIGHT;
}
