import PDFDocument from "pdfkit";
import { getPalette } from "~/features/settings/queries.server";
import { currentLanguage } from "~/lib/language";
import type { App } from "~/platform/app.server";
import { FONTS, printable, runsOf, type FontName } from "./fonts.server";

export type Sheet = PDFKit.PDFDocument;

// The light theme of ui/styles.css.
export const COLOR = {
  white: "#ffffff",
  page: "#faf7f2",
  tile: "#eeebe5",
  ink: "#211c17",
  muted: "#665d53",
  line: "#e3dccf",
  accent: "#a2431c",
  deep: "#22362d",
};

// A4, in points. The running head and foot lie outside these.
export const PAGE = { width: 595.28, height: 841.89 };
export const LEFT = 44;
export const RIGHT = PAGE.width - LEFT;
export const WIDTH = RIGHT - LEFT;
export const TOP = 76;
export const BOTTOM = PAGE.height - 60;

export interface Style {
  font: FontName;
  size: number;
  color: string;
}

export const STYLE = {
  title: { font: "display", size: 25, color: COLOR.ink },
  heading: { font: "display", size: 14, color: COLOR.ink },
  eyebrow: { font: "semibold", size: 8, color: COLOR.accent },
  strong: { font: "semibold", size: 9, color: COLOR.ink },
  body: { font: "regular", size: 9, color: COLOR.ink },
  muted: { font: "regular", size: 8.5, color: COLOR.muted },
  small: { font: "regular", size: 7.5, color: COLOR.muted },
} satisfies Record<string, Style>;

export type Paragraph = [text: string, style: Style];

type Features = PDFKit.Mixins.TextOptions["features"];

const LINE_GAP = 2.2;
// Inter's, in ems.
const ASCENT = 0.969;
const LINE_HEIGHT = 1.21;
/** A line may break after a space, a hyphen or a slash. */
const WORDS = /[^ /-]*[ /-]+|[^ /-]+/g;

const STOCK = { accent: COLOR.accent, deep: COLOR.deep };

/** Also sets `COLOR` to the brand's, which is safe because a process serves one site. */
export async function newSheet(app: App, info: PDFKit.DocumentInfo): Promise<Sheet> {
  const { accent, deep } = (await getPalette(app)) ?? STOCK;
  Object.assign(COLOR, { accent, deep });
  STYLE.eyebrow.color = accent;
  const sheet = new PDFDocument({
    size: "A4",
    margins: { left: LEFT, right: LEFT, top: TOP, bottom: PAGE.height - BOTTOM },
    bufferPages: true,
    displayTitle: true,
    lang: currentLanguage(),
    info,
  });
  for (const [name, { data }] of Object.entries(FONTS)) sheet.registerFont(name, data);
  return sheet;
}

/** Wraps paragraphs one under another, onto further pages if need be, and gives the y below them. */
export function write(sheet: Sheet, paragraphs: Paragraph[], x: number, y: number, width: number): number {
  let top = y;
  for (const [text, style] of paragraphs) {
    for (const line of wrapped(sheet, text, style, width)) {
      top = roomFor(sheet, top, style.size * LINE_HEIGHT);
      draw(sheet, line, style, x, top + style.size * ASCENT);
      top += advanceOf(style);
    }
  }
  return top;
}

export function heightOf(sheet: Sheet, paragraphs: Paragraph[], width: number): number {
  return paragraphs.reduce(
    (height, [text, style]) => height + wrapped(sheet, text, style, width).length * advanceOf(style),
    0,
  );
}

/** A paragraph in at most so many lines, with an ellipsis where it was cut. */
export function clamped(sheet: Sheet, [text, style]: Paragraph, width: number, max: number): Paragraph {
  const lines = wrapped(sheet, text, style, width);
  if (lines.length <= max) return [text, style];
  const [last = ""] = wrapped(sheet, lines[max - 1] ?? "", style, width - 1.2 * style.size);
  return [max < 1 ? "" : [...lines.slice(0, max - 1), `${last}…`].join("\n"), style];
}

interface Place {
  x: number;
  /** Of the baseline. */
  y: number;
  width: number;
  align?: "left" | "center" | "right";
  /** Digits of one width. */
  isFigure?: boolean;
}

/** One line, made smaller if it would not fit: an amount must never break or be cut. */
export function writeLine(sheet: Sheet, [text, style]: Paragraph, place: Place): void {
  const { x, y, width, align = "left", isFigure } = place;
  const shown = printable(text).replaceAll("\n", " ");
  if (!shown) return;
  const features: Features = isFigure ? ["tnum"] : undefined;
  const natural = widthOf(sheet, shown, style, features);
  const scale = Math.min(1, width / natural);
  const indent = (width - natural * scale) * { left: 0, center: 0.5, right: 1 }[align];
  draw(sheet, shown, { ...style, size: style.size * scale }, x + indent, y, features);
}

export function rule(sheet: Sheet, y: number, color = COLOR.line, left = LEFT, right = RIGHT): void {
  sheet.moveTo(left, y).lineTo(right, y).lineWidth(0.6).stroke(color);
}

/** Where a block of this height starts: here, or at the top of a new page. */
export function roomFor(sheet: Sheet, y: number, height: number): number {
  if (y + height <= BOTTOM) return y;
  sheet.addPage();
  return TOP;
}

export function advanceOf({ size }: Style): number {
  return size * LINE_HEIGHT + LINE_GAP;
}

/** pdfkit can wrap only within one font. A word that is wider than the line breaks between letters. */
export function wrapped(sheet: Sheet, text: string, style: Style, width: number): string[] {
  if (!text) return [];
  const measure = (part: string): number => widthOf(sheet, part, style);
  return printable(text)
    .split("\n")
    .flatMap((paragraph) => {
      const parts = (paragraph.match(WORDS) ?? []).flatMap((word) =>
        measure(word.trimEnd()) > width ? Array.from(word) : word,
      );
      const lines: string[] = [];
      let [line, used] = ["", 0];
      for (const part of parts) {
        if (line && used + measure(part.trimEnd()) > width) {
          lines.push(line.trimEnd());
          [line, used] = ["", 0];
        }
        line += part;
        used += measure(part);
      }
      return [...lines, line.trimEnd()];
    });
}

function widthOf(sheet: Sheet, line: string, { font, size }: Style, features?: Features): number {
  return runsOf(line, font).reduce(
    (width, run) => width + sheet.font(run.font, size).widthOfString(run.text, { features }),
    0,
  );
}

function draw(
  sheet: Sheet,
  line: string,
  style: Style,
  x: number,
  baseline: number,
  features?: Features,
): void {
  let left = x;
  sheet.fillColor(style.color);
  for (const { text, font } of runsOf(line, style.font)) {
    sheet
      .font(font, style.size)
      .text(text, left, baseline, { features, lineBreak: false, baseline: "alphabetic" });
    left += sheet.widthOfString(text, { features });
  }
}
