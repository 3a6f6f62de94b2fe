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
} from "~/features/content/pdf/sheet.server";
import type { Detail, QuoteDocument, Signature } from "~/features/sales/quote-document/document";

const TERM_INDENT = 112;
// A term that is longer than this may break between pages.
const UNBROKEN_HEIGHT = 80;
const HEADING_HEIGHT = 22;
const GAP = 10;
const BOX_WIDTH = (WIDTH - GAP) / 2;
const BOX_INSET = 10;
// The room for a stamp shrinks a little where that saves a page.
const BOX_BLANK = { least: 56, usual: 90 };

/** The terms and then the boxes to sign, which take the terms along rather than stand alone on a page. */
export function drawClosing(sheet: Sheet, paper: QuoteDocument, below: number): void {
  const { termsLabel, terms, signatures } = paper;
  const top = below + (signatures.length > 0 ? GAP : 22);
  const width = WIDTH - TERM_INDENT;
  const textOf = ({ value }: Detail): Paragraph[] => [[value, STYLE.body]];
  const boxHeight = Math.max(
    0,
    ...signatures.map((box) => heightOf(sheet, wordsOf(box), BOX_WIDTH - 2 * BOX_INSET) + BOX_BLANK.least),
  );
  const height = terms.reduce(
    (sum, term) => sum + heightOf(sheet, textOf(term), width) + 10,
    HEADING_HEIGHT + GAP + boxHeight,
  );
  let y = boxHeight > 0 && height < (BOTTOM - TOP) / 2 ? roomFor(sheet, top, height) : top;
  terms.forEach((term, index) => {
    const headingHeight = index === 0 ? HEADING_HEIGHT : 0;
    y = roomFor(
      sheet,
      y,
      headingHeight + Math.min(heightOf(sheet, textOf(term), width), UNBROKEN_HEIGHT) + 8,
    );
    if (index === 0) writeLine(sheet, [termsLabel, STYLE.heading], { x: LEFT, y: y + 12, width });
    y += headingHeight;
    rule(sheet, y);
    writeLine(sheet, [term.label, STYLE.muted], { x: LEFT, y: y + 14.7, width: TERM_INDENT - 8 });
    y = write(sheet, textOf(term), LEFT + TERM_INDENT, y + 6, width) + 4;
  });
  if (boxHeight > 0) y = roomFor(sheet, y + GAP, boxHeight);
  const roomy = Math.min(BOTTOM - y, boxHeight + BOX_BLANK.usual - BOX_BLANK.least);
  signatures.forEach((box, index) => drawBox(sheet, box, index === 0 ? LEFT : RIGHT - BOX_WIDTH, y, roomy));
}

function wordsOf({ name, text }: Signature): Paragraph[] {
  return [
    [name, STYLE.strong],
    [text, STYLE.small],
  ];
}

function drawBox(sheet: Sheet, box: Signature, left: number, y: number, height: number): void {
  const [x, width] = [left + BOX_INSET, BOX_WIDTH - 2 * BOX_INSET];
  sheet.roundedRect(left, y, BOX_WIDTH, height, 5).lineWidth(0.8).stroke(COLOR.line);
  writeLine(sheet, [box.label, STYLE.eyebrow], { x, y: y + 15, width });
  write(sheet, wordsOf(box), x, y + 20, width);
  writeLine(sheet, [box.caption, STYLE.small], { x, y: y + 15, width, align: "right" });
}
