import { drawLetterhead } from "~/features/content/pdf/letterhead.server";
import {
  COLOR,
  heightOf,
  LEFT,
  RIGHT,
  STYLE,
  WIDTH,
  wrapped,
  write,
  writeLine,
  type Paragraph,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import type { QuoteDocument, Party } from "~/features/sales/quote-document/document";

const PARTY_WIDTH = 188;
const GUTTER = 20;
const MARK_WIDTH = 70;
const SIDE_WIDTH = 104;

/** All that comes before the table. Gives the y below it. */
export function drawHead(sheet: Sheet, paper: QuoteDocument, logo: string | null): number {
  const ruleY = drawLetterhead(sheet, paper, logo);
  const top = paper.marks.reduce((y, mark) => drawMark(sheet, mark, y), ruleY + 10) + 8;
  paper.dates.forEach(({ label, value }, index) => {
    const date = { x: RIGHT - 90, width: 90, align: "right" } as const;
    writeLine(sheet, [label, STYLE.eyebrow], { ...date, y: top + 8 + index * 38 });
    writeLine(sheet, [value, STYLE.body], { ...date, y: top + 24.5 + index * 38 });
  });
  const ends = [paper.seller, paper.customer].map((party, index) =>
    drawParty(sheet, party, LEFT + index * (PARTY_WIDTH + GUTTER), top),
  );
  const datesEnd = paper.salesperson ? drawSalesperson(sheet, paper.salesperson, top + 84) : top + 68;
  return drawNotice(sheet, paper.notice, Math.max(datesEnd, ...ends) + 18);
}

/** Under the dates. */
function drawSalesperson(sheet: Sheet, { label, name, lines }: Party, y: number): number {
  const place = { x: RIGHT - SIDE_WIDTH, width: SIDE_WIDTH, align: "right" } as const;
  writeLine(sheet, [label, STYLE.eyebrow], { ...place, y });
  const rows = [...wrapped(sheet, name, STYLE.body, SIDE_WIDTH), ...lines];
  rows.forEach((row, index) => writeLine(sheet, [row, STYLE.body], { ...place, y: y + 15 + index * 13 }));
  return y + 6 + rows.length * 13;
}

export function drawNotice(sheet: Sheet, note: string, y: number): number {
  if (!note) return y;
  const text: Paragraph[] = [[note, { ...STYLE.body, size: 8 }]];
  const height = heightOf(sheet, text, WIDTH - 20) + 12;
  sheet.roundedRect(LEFT, y, WIDTH, height, 4).fill(COLOR.page);
  write(sheet, text, LEFT + 10, y + 7, WIDTH - 20);
  return y + height + 8;
}

function drawMark(sheet: Sheet, { word, text }: QuoteDocument["marks"][number], y: number): number {
  const explanation: Paragraph[] = [[text, { ...STYLE.muted, size: 8, color: COLOR.ink }]];
  const width = WIDTH - MARK_WIDTH - 10;
  const height = heightOf(sheet, explanation, width) + 12;
  sheet.roundedRect(LEFT, y, WIDTH, height, 5).lineWidth(0.8).fillAndStroke(COLOR.page, COLOR.accent);
  writeLine(sheet, [word, { ...STYLE.eyebrow, size: 10 }], {
    x: LEFT + 10,
    y: y + 15.5,
    width: MARK_WIDTH - 16,
  });
  write(sheet, explanation, LEFT + MARK_WIDTH, y + 7, width);
  return y + height + 6;
}

function drawParty(sheet: Sheet, { label, name, lines }: Party, x: number, y: number): number {
  writeLine(sheet, [label, STYLE.eyebrow], { x, y: y + 8, width: PARTY_WIDTH });
  const paragraphs: Paragraph[] = [
    [name, { ...STYLE.strong, size: 9.5 }],
    // An address may have been typed on any number of lines, and the parties share the first page.
    ...lines.map((line): Paragraph => [line.replace(/,?\n+/g, ", "), STYLE.muted]),
  ];
  return write(sheet, paragraphs, x, y + 15, PARTY_WIDTH);
}
