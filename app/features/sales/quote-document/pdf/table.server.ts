import type { Figure, QuoteDocument, QuoteDocumentLine } from "~/features/sales/quote-document/document";
import type { Photos } from "./photos.server";
import {
  BOTTOM,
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

const WIDTHS: Record<Figure, number> = { quantity: 40, unit: 70, discount: 44, vat: 36, amount: 84 };
const INSET = 8;
const PADDING = 6;
const PHOTO = 40;
const PHOTO_X = LEFT + 24;
const HEADER_HEIGHT = 22;
const HEADER: Style = { font: "semibold", size: 8, color: COLOR.white };
const SUM_HEIGHT = 17;
const TOTAL_HEIGHT = 32;
const SUMS_WIDTH = 260;

/** The lines, under a header on every page, and then the sums. Gives the y below them. */
export function drawTable(sheet: Sheet, paper: QuoteDocument, photos: Photos, top: number): number {
  const hasPhotos = [...photos.values()].some(Boolean);
  const x = hasPhotos ? PHOTO_X + PHOTO + 9 : PHOTO_X;
  const width = paper.columns.reduce((rest, { figure }) => rest - WIDTHS[figure], RIGHT - INSET - x);
  const sumsHeight = 10 + paper.sums.length * SUM_HEIGHT + TOTAL_HEIGHT + 6;

  let y = drawHeader(sheet, paper, top);
  paper.lines.forEach((line, index) => {
    const photo = line.picture && photos.get(line.picture.id);
    const description = descriptionOf(line);
    const textHeight = heightOf(sheet, description, width) - 2;
    const height = Math.max(textHeight, photo ? PHOTO : 0) + 2 * PADDING;
    // The last line goes with the sums, which would mean little alone on a page.
    if (y + height + (index === paper.lines.length - 1 ? sumsHeight : 0) > BOTTOM) {
      sheet.addPage();
      y = drawHeader(sheet, paper, TOP);
    }
    const textY = y + (height - textHeight) / 2;
    const baseline = textY + 8.7;
    const position = { x: LEFT, y: baseline, width: 17, align: "right", isFigure: true } as const;
    writeLine(sheet, [String(index + 1), STYLE.small], position);
    if (photo) drawPhoto(sheet, photo, y + PADDING);
    write(sheet, description, x, textY, width);
    drawFigures(sheet, paper, baseline, ({ figure }) => [
      line[figure],
      figure === "amount" ? STYLE.strong : STYLE.body,
    ]);
    y += height;
    rule(sheet, y);
  });
  return drawSums(sheet, paper, roomFor(sheet, y, sumsHeight) + 10);
}

function descriptionOf({ name, detail, note }: QuoteDocumentLine): Paragraph[] {
  return [
    [name, STYLE.strong],
    [detail, { ...STYLE.muted, size: 8 }],
    // On one run, so that no row can be taller than a page.
    [note.replace(/\n+/g, " "), { ...STYLE.body, size: 8 }],
  ];
}

function drawHeader(sheet: Sheet, paper: QuoteDocument, y: number): number {
  sheet.roundedRect(LEFT, y, WIDTH, HEADER_HEIGHT, 4).fill(COLOR.deep);
  writeLine(sheet, [paper.itemLabel, HEADER], { x: PHOTO_X, y: y + 14, width: 150 });
  drawFigures(sheet, paper, y + 14, ({ label }) => [label, HEADER]);
  return y + HEADER_HEIGHT;
}

function drawFigures(
  sheet: Sheet,
  { columns }: QuoteDocument,
  y: number,
  cellOf: (column: QuoteDocument["columns"][number]) => Paragraph,
): void {
  let x = columns.reduce((left, { figure }) => left - WIDTHS[figure], RIGHT - INSET);
  for (const column of columns) {
    const width = WIDTHS[column.figure];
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
