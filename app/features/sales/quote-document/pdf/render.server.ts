import { buffer } from "node:stream/consumers";
import { logoOf } from "~/features/content/pdf/pictures.server";
import {
  BOTTOM,
  COLOR,
  LEFT,
  newSheet,
  PAGE,
  RIGHT,
  rule,
  STYLE,
  WIDTH,
  writeLine,
  type Paragraph,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import { joined, type QuoteDocument } from "~/features/sales/quote-document/document";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { drawClosing } from "./closing.server";
import { drawHead } from "./head.server";
import { drawSummary } from "./lists.server";
import { photosOf } from "./photos.server";
import { drawTable } from "./table.server";

export async function renderPdf(app: App, paper: QuoteDocument): Promise<Buffer> {
  const logo = paper.logo && (await logoOf(app, paper.logo));
  const photos = await photosOf(app, paper.lines);
  const name = joined([paper.title, paper.number], " ");
  const sheet = await newSheet(app, { Title: name, Author: paper.seller.name });

  const tableTop = drawHead(sheet, paper, logo);
  const below = drawTable(sheet, paper, photos, tableTop);
  drawClosing(sheet, paper, paper.summary ? drawSummary(sheet, paper.summary, below + 22) : below);
  drawMargins(sheet, paper, paper.seller.name);
  sheet.end();
  return buffer(sheet);
}

/** The running head and foot of every page. */
export function drawMargins(
  sheet: Sheet,
  paper: Pick<QuoteDocument, "title" | "number" | "brand" | "marks">,
  foot: string,
): void {
  const name = joined([paper.title, paper.number], " ");
  const pages = sheet.bufferedPageRange().count;
  for (let page = 1; page <= pages; page++) {
    sheet.switchToPage(page - 1);
    if (page > 1) drawMargin(sheet, 52, [paper.brand, STYLE.heading], [name, STYLE.eyebrow]);
    rule(sheet, BOTTOM + 16);
    drawMargin(sheet, BOTTOM + 30, [foot, STYLE.small], [t("paper:page", { page, pages }), STYLE.small]);
    drawWatermark(sheet, joined(paper.marks.map(({ word }) => word)));
  }
}

function drawMargin(sheet: Sheet, y: number, left: Paragraph, right: Paragraph): void {
  writeLine(sheet, left, { x: LEFT, y, width: WIDTH - 190 });
  writeLine(sheet, right, { x: RIGHT - 180, y, width: 180, align: "right" });
}

/** On every page, so that none can be passed on without it. */
function drawWatermark(sheet: Sheet, words: string): void {
  if (!words) return;
  sheet.save().rotate(-35, { origin: [PAGE.width / 2, PAGE.height / 2] });
  sheet.fillOpacity(0.09);
  const place = { x: 10, y: PAGE.height / 2 + 40, width: PAGE.width - 20, align: "center" } as const;
  writeLine(sheet, [words, { font: "semibold", size: 130, color: COLOR.accent }], place);
  sheet.restore();
}
