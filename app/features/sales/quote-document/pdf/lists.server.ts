import {
  BOTTOM,
  heightOf,
  LEFT,
  RIGHT,
  rule,
  STYLE,
  TOP,
  WIDTH,
  write,
  writeLine,
  type Paragraph,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import type { QuoteDocument } from "~/features/sales/quote-document/document";
import { t } from "~/locales/translate";

const HEADING_HEIGHT = 22;
const INSET = 8;
const FIGURE_WIDTH = 96;
const SIDE_WIDTH = 170;
const TEXT_WIDTH = WIDTH - SIDE_WIDTH - FIGURE_WIDTH - 3 * INSET;
const INDENT = 12;
// A shorter list moves to the next page whole.
const UNBROKEN_HEIGHT = 200;

interface Row {
  text: Paragraph[];
  side: string;
  figure: string;
  /** It belongs to the row above it. */
  isPart: boolean;
}

/** `after` is the height of what must share a page with the last row. */
export function drawRecap(
  sheet: Sheet,
  recap: NonNullable<QuoteDocument["recap"]>,
  top: number,
  after: number,
): number {
  const rows = recap.rows.map(({ name, reckoning, amount }): Row => ({
    text: [[name, STYLE.body]],
    side: reckoning,
    figure: amount,
    isPart: false,
  }));
  return drawList(sheet, recap.title, rows, top, after);
}

export function drawSummary(
  sheet: Sheet,
  summary: NonNullable<QuoteDocument["summary"]>,
  top: number,
): number {
  const rows = summary.rows.map(({ name, detail, areas, quantity }): Row => {
    const text: Paragraph[] = [
      [name, STYLE.strong],
      [detail, { ...STYLE.muted, size: 8 }],
    ];
    // Beside the name, the areas of a product that is everywhere could outgrow a page.
    const isLong = areas.length > 200;
    return {
      text: isLong ? [...text, [areas, STYLE.small]] : text,
      side: isLong ? "" : areas,
      figure: quantity,
      isPart: !name,
    };
  });
  return drawList(sheet, summary.title, rows, top, 0);
}

function drawList(sheet: Sheet, title: string, rows: Row[], top: number, after: number): number {
  const sideOf = ({ side }: Row): Paragraph[] => [[side, { ...STYLE.muted, size: 8 }]];
  const widthOf = ({ side, isPart }: Row): number =>
    TEXT_WIDTH + (side ? 0 : SIDE_WIDTH) - (isPart ? INDENT : 0);
  const heights = rows.map(
    (row) =>
      Math.max(heightOf(sheet, row.text, widthOf(row)), heightOf(sheet, sideOf(row), SIDE_WIDTH), 12) +
      (row.isPart ? 3 : 8),
  );
  const whole = heights.reduce((sum, height) => sum + height, after);
  let y = top;
  rows.forEach((row, index) => {
    const height = heights[index] ?? 0;
    const isKept = index === 0 || (!row.isPart && rows[index + 1]?.isPart);
    const following = index === rows.length - 1 ? after : isKept ? (heights[index + 1] ?? 0) : 0;
    const needed = index === 0 && whole - after < UNBROKEN_HEIGHT ? whole : height + following;
    const turnsPage = y + needed + (index === 0 ? HEADING_HEIGHT : 0) > BOTTOM;
    if (turnsPage) {
      sheet.addPage();
      y = TOP;
    }
    if (turnsPage || index === 0) {
      const heading = index === 0 ? title : t("paper:continued", { title });
      writeLine(sheet, [heading, STYLE.heading], { x: LEFT, y: y + 12, width: WIDTH });
      y += HEADING_HEIGHT;
    }
    if (!row.isPart) rule(sheet, y);
    const textY = y + (row.isPart ? 0 : 5);
    write(sheet, row.text, LEFT + (row.isPart ? INDENT : 0), textY, widthOf(row));
    write(sheet, sideOf(row), LEFT + TEXT_WIDTH + INSET, textY + (row.isPart ? 0 : 1), SIDE_WIDTH);
    const place = {
      x: RIGHT - INSET - FIGURE_WIDTH,
      y: textY + (row.isPart ? 7.7 : 8.7),
      width: FIGURE_WIDTH,
    };
    writeLine(sheet, [row.figure, row.isPart ? STYLE.muted : STYLE.strong], {
      ...place,
      align: "right",
      isFigure: true,
    });
    y += height;
  });
  rule(sheet, y);
  return y;
}
