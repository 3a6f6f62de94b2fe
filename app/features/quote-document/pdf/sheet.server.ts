import PDFDocument from "pdfkit";
import frauncesData from "~/ui/fonts/fraunces.ttf?inline";
import regularData from "~/ui/fonts/inter-regular.otf?inline";
import semiboldData from "~/ui/fonts/inter-semibold.otf?inline";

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

// Inlined, so that they are part of the server's bundle wherever that goes.
const FONTS = { regular: regularData, semibold: semiboldData, display: frauncesData };

export interface Style {
  font: keyof typeof FONTS;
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

const LINE_GAP = 2.2;
const OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Common}\p{sc=Inherited}]/gu;
const EMOJI = /(?![©®™])\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\uFE0F|\u200D/gu;

export function newSheet(info: PDFKit.DocumentInfo): Sheet {
  const sheet = new PDFDocument({
    size: "A4",
    margins: { left: LEFT, right: LEFT, top: TOP, bottom: PAGE.height - BOTTOM },
    bufferPages: true,
    displayTitle: true,
    lang: "tr",
    info,
  });
  for (const [name, data] of Object.entries(FONTS))
    sheet.registerFont(name, Buffer.from(data.slice(data.indexOf(",") + 1), "base64"));
  return sheet;
}

/** Wraps paragraphs one under another, onto further pages if need be, and gives the y below them. */
export function write(sheet: Sheet, paragraphs: Paragraph[], x: number, y: number, width: number): number {
  return paragraphs.reduce(
    (top, [text, style]) =>
      text ? styled(sheet, style).text(printable(text), x, top, { width, lineGap: LINE_GAP }).y : top,
    y,
  );
}

export function heightOf(sheet: Sheet, paragraphs: Paragraph[], width: number): number {
  return paragraphs.reduce(
    (height, [text, style]) =>
      text
        ? height + styled(sheet, style).heightOfString(printable(text), { width, lineGap: LINE_GAP })
        : height,
    0,
  );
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
  const features: PDFKit.Mixins.OpenTypeFeatures[] = isFigure ? ["tnum"] : [];
  const natural = styled(sheet, style).widthOfString(shown, { features });
  const scale = Math.min(1, width / natural);
  const indent = (width - natural * scale) * { left: 0, center: 0.5, right: 1 }[align];
  sheet
    .fontSize(style.size * scale)
    .text(shown, x + indent, y, { features, lineBreak: false, baseline: "alphabetic" });
}

export function rule(sheet: Sheet, y: number, color = COLOR.line): void {
  sheet.moveTo(LEFT, y).lineTo(RIGHT, y).lineWidth(0.6).stroke(color);
}

/** Where a block of this height starts: here, or at the top of a new page. */
export function roomFor(sheet: Sheet, y: number, height: number): number {
  if (y + height <= BOTTOM) return y;
  sheet.addPage();
  return TOP;
}

function styled(sheet: Sheet, { font, size, color }: Style): Sheet {
  return sheet.font(font).fontSize(size).fillColor(color);
}

/** The fonts have no emoji and no tab. Letters that they lack would be boxes that overrun their column. */
function printable(text: string): string {
  return text.replace(EMOJI, "").replace(OTHER_SCRIPTS, "?").replaceAll("\t", " ");
}
