import { buffer } from "node:stream/consumers";
import { drawLetterhead } from "~/features/content/pdf/letterhead.server";
import { logoOf, tileOf } from "~/features/content/pdf/pictures.server";
import {
  advanceOf,
  BOTTOM,
  clamped,
  heightOf,
  LEFT,
  newSheet,
  RIGHT,
  rule,
  STYLE,
  WIDTH,
  write,
  writeLine,
  type Paragraph,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { DataSheet } from "./queries.server";
import { drawTables } from "./tables.server";

const PHOTO = { side: 216, pixels: 720 };
const GUTTER = 22;
const GAP = 8;

/** Always one page: what does not fit is cut, and the foot says where the rest is. */
export async function renderDataSheet(app: App, content: DataSheet): Promise<Buffer> {
  const { name, brand, logo, picture } = content;
  const photo = picture && (await tileOf(app, picture, PHOTO.pixels));
  const sheet = await newSheet(app, { Title: `${name} · ${content.title}`, Author: brand });

  const ruleY = drawLetterhead(sheet, content, logo && (await logoOf(app, logo)));
  const heading = [
    clamped(sheet, [content.family, STYLE.eyebrow], WIDTH, 1),
    clamped(sheet, [name, { ...STYLE.title, size: name.length > 60 ? 15 : 22 }], WIDTH, 2),
  ];
  const top = write(sheet, heading, LEFT, ruleY + 16, WIDTH) + 10;
  if (photo) sheet.image(photo, LEFT, top, { width: PHOTO.side });
  const textsEnd = drawTexts(sheet, content, photo ? LEFT + PHOTO.side + GUTTER : LEFT, top);
  drawTables(sheet, content, (photo ? top + PHOTO.side : textsEnd) + 14);

  rule(sheet, BOTTOM + 10);
  const foot = { x: LEFT, y: BOTTOM + 23, width: WIDTH };
  writeLine(sheet, [t("site:product.moreAt", { address: content.address }), STYLE.small], foot);
  sheet.link(LEFT, foot.y - 9, WIDTH, 12, content.address);
  writeLine(sheet, [[brand, content.contact].filter(Boolean).join(" · "), STYLE.small], {
    ...foot,
    y: foot.y + 12,
  });
  sheet.end();
  return buffer(sheet);
}

/** Beside the photo. A short text leaves its share of the lines to the longer ones. */
function drawTexts(
  sheet: Sheet,
  { description, features, finishes }: DataSheet,
  x: number,
  top: number,
): number {
  const width = RIGHT - x;
  const advance = advanceOf(STYLE.body);
  const linesOf = (text: Paragraph): number => Math.round(heightOf(sheet, [text], width) / advance);
  const texts = [
    description,
    features.map((feature) => `• ${feature}`).join("\n"),
    ...finishes.slice(0, 6).map((row) => row.join(": ")),
  ]
    .filter(Boolean)
    .map((text): Paragraph => [text, STYLE.body]);

  let left = Math.floor((PHOTO.side - GAP * (texts.length - 1)) / advance);
  const shares = new Map<Paragraph, number>();
  for (const text of texts.toSorted((a, b) => linesOf(a) - linesOf(b))) {
    const share = Math.min(linesOf(text), Math.floor(left / (texts.length - shares.size)));
    shares.set(text, share);
    left -= share;
  }
  return texts.reduce(
    (y, text) => write(sheet, [clamped(sheet, text, width, shares.get(text) ?? 0)], x, y, width) + GAP,
    top,
  );
}
