import { buffer } from "node:stream/consumers";
import { drawLetterhead } from "~/features/content/pdf/letterhead.server";
import { logoOf, tileOf } from "~/features/content/pdf/pictures.server";
import {
  BOTTOM,
  COLOR,
  heightOf,
  LEFT,
  newSheet,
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
import { joined } from "~/features/sales/quote-document/document";
import { drawNotice } from "~/features/sales/quote-document/pdf/head.server";
import { drawMargins } from "~/features/sales/quote-document/pdf/render.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { ProductionItem, ProductionSheet } from "./production.server";

const PHOTO = 88;
const PHOTO_PIXELS = 384;
const PHOTO_X = LEFT + 20;
const TEXT_X = PHOTO_X + PHOTO + 12;
const FIGURE_WIDTH = 110;
const TEXT_WIDTH = RIGHT - TEXT_X - FIGURE_WIDTH - 8;
const PADDING = 10;
// It is read at arm's length, on a bench.
const BODY = { ...STYLE.body, size: 10 };

export async function renderProductionSheet(app: App, paper: ProductionSheet): Promise<Buffer> {
  const sheet = await newSheet(app, { Title: `${paper.title} ${paper.number}`, Author: paper.brand });
  const top = drawLetterhead(sheet, paper, paper.logo && (await logoOf(app, paper.logo))) + 10;
  const column = WIDTH / 3;
  const ends = paper.details.map(({ label, value }, place) =>
    write(
      sheet,
      [
        [label, STYLE.eyebrow],
        [value, BODY],
      ],
      LEFT + place * column,
      top,
      column - 12,
    ),
  );
  let y = drawNotice(sheet, paper.notice, Math.max(...ends) + 10);
  const photos = new Map<string | undefined, string | null>();
  for (const [place, item] of paper.items.entries()) {
    const { picture } = item;
    if (picture && !photos.has(picture.id)) photos.set(picture.id, await tileOf(app, picture, PHOTO_PIXELS));
    y = drawItem(sheet, item, place + 1, photos.get(picture?.id) ?? null, y);
  }
  rule(sheet, y, COLOR.ink);
  drawMargins(sheet, paper, paper.brand);
  sheet.end();
  return buffer(sheet);
}

function drawItem(
  sheet: Sheet,
  item: ProductionItem,
  position: number,
  photo: string | null,
  below: number,
): number {
  const text: Paragraph[] = [
    [item.name, { ...STYLE.strong, size: 12 }],
    ...item.facts.map((fact): Paragraph => [fact, BODY]),
    // On one run, so that it cannot be taller than a page.
    [item.description.replace(/\n+/g, " "), BODY],
  ];
  const places = item.places.map(({ area, note, quantity }) => {
    const words: Paragraph[] = [
      [area, STYLE.strong],
      [note && t("paper:production.note", { note }), BODY],
    ];
    return { words, quantity, height: Math.max(heightOf(sheet, words, TEXT_WIDTH), 13) + 6 };
  });
  const textHeight = heightOf(sheet, text, TEXT_WIDTH) + 4;
  const whole = places.reduce((sum, { height }) => sum + height, textHeight);
  const needed = Math.max(photo ? PHOTO : 0, whole < (BOTTOM - TOP) / 2 ? whole : textHeight) + 2 * PADDING;
  const top = roomFor(sheet, below, needed);
  rule(sheet, top, COLOR.ink);
  const baseline = top + PADDING + 11.6;
  writeLine(sheet, [String(position), STYLE.muted], { x: LEFT, y: baseline, width: 17, isFigure: true });
  if (photo) sheet.image(photo, PHOTO_X, top + PADDING, { width: PHOTO, height: PHOTO });
  const figure = { x: RIGHT - FIGURE_WIDTH, width: FIGURE_WIDTH, align: "right", isFigure: true } as const;
  writeLine(sheet, [item.quantity, { ...STYLE.strong, size: 15 }], { ...figure, y: baseline });
  let y = write(sheet, text, TEXT_X, top + PADDING, TEXT_WIDTH) + 4;
  let photoEnd = photo ? top + PADDING + PHOTO : 0;
  for (const { words, quantity, height } of places) {
    if (y + height > BOTTOM) {
      sheet.addPage();
      const title = joined([`${position}.`, item.name], " ");
      y = write(sheet, [[t("paper:continued", { title }), STYLE.strong]], TEXT_X, TOP, TEXT_WIDTH) + 4;
      photoEnd = 0;
    }
    rule(sheet, y, COLOR.line, TEXT_X);
    write(sheet, words, TEXT_X, y + 4, TEXT_WIDTH);
    writeLine(sheet, [quantity, BODY], { ...figure, y: y + 13 });
    y += height;
  }
  return Math.max(y, photoEnd) + PADDING;
}
