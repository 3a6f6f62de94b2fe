import {
  advanceOf,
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
} from "~/features/content/pdf/sheet.server";
import type { Money } from "~/lib/money";
import { formatNumber, formatPercent } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Entry, Sold } from "./content.server";
import { drawQr } from "./qr.server";

/** Three fill a page. */
const ENTRY_HEIGHT = 218;
const PHOTO = 196;
const TEXT_X = LEFT + PHOTO + 22;
const TEXT_WIDTH = RIGHT - TEXT_X;
const QR = 46;
const ROW = 14;
const FINISH_LINES = 3;
/** More than these go under the photo, at the page's full width. */
const ROWS_BESIDE = 6;

export interface EntrySetting {
  money: Money | null;
  usualVat: number;
}

/** Where the entry begins: here, or on a new page. A short table stays with its product. */
export function startOfEntry(sheet: Sheet, y: number, { sold }: Entry, { money }: EntrySetting): number {
  const rows = rowsOf(sold, money) > ROWS_BESIDE ? ROWS_BESIDE + 1 : 0;
  return roomFor(sheet, y, ENTRY_HEIGHT - 12 + rows * ROW);
}

/** Gives the y below it. */
export function drawEntry(
  sheet: Sheet,
  entry: Entry,
  photo: string | null,
  top: number,
  setting: EntrySetting,
): number {
  const { code, name, address, sold, axes } = entry;
  rule(sheet, top, COLOR.ink);
  const y = top + 10;
  if (photo) sheet.image(photo, LEFT, y, { width: PHOTO });
  else {
    sheet.rect(LEFT, y, PHOTO, PHOTO).fill(COLOR.tile);
    writeLine(sheet, [code, { ...STYLE.title, size: 20, color: COLOR.muted }], {
      x: LEFT + 16,
      y: y + PHOTO / 2 + 7,
      width: PHOTO - 32,
      align: "center",
    });
  }
  if (address) {
    drawQr(sheet, address, RIGHT - QR, y, QR);
    sheet.link(LEFT, y, WIDTH - QR, QR, address).link(LEFT, y + QR, PHOTO, PHOTO - QR, address);
  }

  const headWidth = TEXT_WIDTH - QR - 12;
  const title = clamped(
    sheet,
    [name, { ...STYLE.title, size: name.length > 48 ? 12.5 : 17 }],
    headWidth,
    name.length > 48 ? 3 : 2,
  );
  const headEnd =
    Math.max(
      y + QR,
      write(sheet, [clamped(sheet, [code, STYLE.eyebrow], headWidth, 1), title], TEXT_X, y - 1, headWidth),
    ) + 6;

  // The figures stand on the photo's lower edge, and the words get what is left above them.
  const isBeside = rowsOf(sold, setting.money) <= ROWS_BESIDE;
  const [only] = axes ? [] : sold;
  const foot = only ? 34 : isBeside ? (rowsOf(sold, setting.money) + 1) * ROW : 0;
  const footTop = Math.max(headEnd, y + PHOTO - foot);
  const finishes = finishLines(
    sheet,
    entry,
    Math.min(FINISH_LINES, Math.floor((footTop - headEnd - 4) / ROW)),
  );
  const finishesTop = footTop - finishes.length * ROW - 4;
  const material = clamped(
    sheet,
    [entry.material, STYLE.muted],
    TEXT_WIDTH,
    finishesTop - headEnd > 16 ? 1 : 0,
  );
  const room = Math.floor(
    (finishesTop - headEnd - 8 - heightOf(sheet, [material], TEXT_WIDTH)) / advanceOf(STYLE.body),
  );
  const textEnd = write(
    sheet,
    [clamped(sheet, [entry.description, STYLE.body], TEXT_WIDTH, room)],
    TEXT_X,
    headEnd,
    TEXT_WIDTH,
  );
  write(sheet, [material], TEXT_X, textEnd + (textEnd > headEnd ? 4 : 0), TEXT_WIDTH);
  finishes.forEach((draw, nth) => draw(finishesTop + nth * ROW));

  if (only) drawFigures(sheet, only, vatNote(entry, setting), footTop, setting.money);
  const tableEnd = only
    ? 0
    : drawVariants(sheet, entry, isBeside ? TEXT_X : LEFT, isBeside ? footTop : y + PHOTO + 6, setting);
  return only ? top + ENTRY_HEIGHT : isBeside ? Math.max(top + ENTRY_HEIGHT, tableEnd + 12) : tableEnd + 16;
}

export function vatNote({ vatPercent }: Entry, { money, usualVat }: EntrySetting): string {
  return money && vatPercent !== usualVat ? t("paper:lineVat", { percent: formatPercent(vatPercent) }) : "";
}

/** What stands in small print under a price. */
export function priceRemarks({ breaks, isReduced }: Sold, money: Money): string {
  const steps = breaks.map(({ from, netKurus }) =>
    t("paper:print.break", { from: formatNumber(from), price: money(netKurus) }),
  );
  return [...(isReduced ? [t("paper:print.reduced")] : []), ...steps].join("  ·  ");
}

function drawFigures(sheet: Sheet, sold: Sold, vat: string, top: number, money: Money | null): void {
  if (!money && !sold.dimensions) return;
  rule(sheet, top, COLOR.line, TEXT_X);
  const place = { x: TEXT_X, y: top + 19, width: TEXT_WIDTH };
  writeLine(sheet, [sold.dimensions, STYLE.body], { ...place, width: TEXT_WIDTH - 130 });
  if (!money) return;
  const price: Paragraph =
    sold.price === null
      ? [t("site:price.onRequest"), STYLE.muted]
      : [money(sold.price), { ...STYLE.strong, size: 13 }];
  writeLine(sheet, price, { ...place, x: RIGHT - 124, width: 124, align: "right" });
  writeLine(sheet, [[priceRemarks(sold, money), vat].filter(Boolean).join("  ·  "), STYLE.small], {
    ...place,
    y: top + 32,
    align: "right",
  });
}

/** A variant's remarks take a row of their own. */
function rowsOf(sold: Sold[], money: Money | null): number {
  return sold.length + sold.filter((each) => money && priceRemarks(each, money)).length;
}

/** It goes on over pages, each time under the product's name. */
function drawVariants(sheet: Sheet, entry: Entry, left: number, top: number, setting: EntrySetting): number {
  const { money } = setting;
  const width = RIGHT - left;
  const hasSizes = entry.sold.some(({ dimensions }) => dimensions);
  const drawRow = (y: number, cells: string[], isHead: boolean, remarks = ""): number => {
    const edges = [0, 0.24, hasSizes ? 0.5 : 0.8, money ? 0.82 : 1, 1].map((share) => left + share * width);
    cells.forEach((text, at) => {
      const [x = 0, end = 0] = edges.slice(at);
      const style = isHead
        ? STYLE.small
        : at === 3
          ? { ...STYLE.strong, size: 8 }
          : { ...STYLE.body, size: 8 };
      const fitted =
        at === 1 ? clamped(sheet, [text, style], (end - x) * 1.4, 1) : ([text, style] as Paragraph);
      if (end > x)
        writeLine(sheet, fitted, {
          x,
          y: y + 10,
          width: end - x - (at === 3 ? 0 : 6),
          align: at === 3 ? "right" : "left",
        });
    });
    if (remarks) writeLine(sheet, [remarks, STYLE.small], { x: left, y: y + ROW + 8, width, align: "right" });
    const end = y + (remarks ? 2 : 1) * ROW;
    rule(sheet, end, COLOR.line, left);
    return end;
  };
  const head = [
    t("paper:dataSheet.code"),
    entry.axes,
    hasSizes ? t("site:list.measures") : "",
    money ? vatNote(entry, setting) || t("paper:columns.unit") : "",
  ];
  let y = drawRow(top, head, true);
  for (const sold of entry.sold) {
    if (y + rowsOf([sold], money) * ROW > BOTTOM) {
      sheet.addPage();
      y =
        write(
          sheet,
          [clamped(sheet, [t("paper:continued", { title: entry.name }), STYLE.heading], WIDTH, 1)],
          LEFT,
          TOP,
          WIDTH,
        ) + 4;
      y = drawRow(y, head, true);
    }
    y = drawRow(
      y,
      [
        sold.code,
        sold.options,
        sold.dimensions,
        money ? (sold.price === null ? t("paper:schedule.unpriced") : money(sold.price)) : "",
      ],
      false,
      money ? priceRemarks(sold, money) : "",
    );
  }
  return y;
}

/** A line for each group: its name, and as many swatches as fit. */
function finishLines(sheet: Sheet, { finishes: groups }: Entry, max: number): ((top: number) => void)[] {
  return groups.slice(0, Math.max(0, max)).map(({ name, finishes }) => (top) => {
    const y = top + 9;
    writeLine(sheet, clamped(sheet, [name || t("site:product.finish"), STYLE.small], 60, 1), {
      x: TEXT_X,
      y,
      width: 44,
    });
    const start = TEXT_X + 48;
    const widthOf = (text: string): number =>
      sheet.font("regular", STYLE.small.size).widthOfString(text) + 22;
    const areNamed = finishes.reduce((sum, finish) => sum + widthOf(finish.name), 0) <= RIGHT - start + 8;
    const shown = areNamed ? finishes : finishes.slice(0, 14);
    let x = start;
    for (const finish of shown) {
      sheet
        .circle(x + 4.5, y - 2.7, 4.5)
        .lineWidth(0.4)
        .fillAndStroke(finish.swatch, COLOR.line);
      if (areNamed)
        writeLine(sheet, [finish.name, { ...STYLE.small, color: COLOR.ink }], {
          x: x + 13,
          y,
          width: widthOf(finish.name),
        });
      x += areNamed ? widthOf(finish.name) : 12;
    }
    if (!areNamed)
      writeLine(sheet, [t("site:product.choiceCount", { total: finishes.length }), STYLE.small], {
        x: x + 3,
        y,
        width: RIGHT - x,
      });
  });
}
