import { framedOf, tileOf } from "~/features/content/pdf/pictures.server";
import {
  BOTTOM,
  clamped,
  COLOR,
  heightOf,
  LEFT,
  PAGE,
  RIGHT,
  rule,
  STYLE,
  TOP,
  WIDTH,
  write,
  writeLine,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import { formatterIn } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { priceNote, type Chapter, type PrintContent } from "./content.server";
import { drawBackCover, drawCover } from "./covers.server";
import { drawEntry, startOfEntry } from "./entry.server";
import type { PrintProgress } from "./order";

const CONTENTS = { top: 170, row: 26, onPage: 22 };
/** A chapter's opening takes the place of its first product. */
const OPENING_HEIGHT = 218;

/** A cover, the contents, a chapter for each category or collection, and a back cover. */
export async function drawCatalogue(
  app: App,
  sheet: Sheet,
  content: PrintContent,
  report: (progress: PrintProgress) => void,
): Promise<void> {
  const { chapters, currency } = content;
  await drawCover(app, sheet, content);
  for (let page = 0; page < chapters.length / CONTENTS.onPage; page++) sheet.addPage();
  const { text: note, usualVat } = priceNote(content);
  const setting = { money: currency && formatterIn(currency), usualVat };
  const total = chapters.reduce((sum, { entries }) => sum + entries.length, 0);
  // So that a large catalogue can still be mailed. 400 pixels print at about 150 to the inch.
  const [pixels, quality] = total <= 200 ? [720, 80] : total <= 500 ? [520, 72] : [400, 66];
  const pageOf = (): number => sheet.bufferedPageRange().count - 1;
  const starts: number[] = [];
  let done = 0;

  for (const [nth, chapter] of chapters.entries()) {
    sheet.addPage().addNamedDestination(`chapter-${nth}`);
    starts.push(pageOf());
    const bookmark = sheet.outline.addItem(chapter.title);
    let y = await drawOpening(app, sheet, chapter, nth, pixels);
    for (const entry of chapter.entries) {
      const photo = entry.picture && (await tileOf(app, entry.picture, pixels, quality));
      y = startOfEntry(sheet, y, entry, setting);
      bookmark.addItem(entry.name);
      y = drawEntry(sheet, entry, photo, y, setting);
      if (++done % 10 === 0 || done === total) report({ done, total });
    }
  }

  const last = pageOf();
  drawBackCover(sheet, content);
  drawContents(sheet, chapters, starts);
  for (let page = 1; page <= last; page++) {
    const chapter = chapters[starts.findLastIndex((start) => start <= page)];
    drawMargins(
      sheet,
      page,
      content.brand,
      starts.includes(page) ? "" : (chapter?.title ?? ""),
      chapter ? note : "",
    );
  }
}

export function drawMargins(sheet: Sheet, page: number, brand: string, title: string, note: string): void {
  sheet.switchToPage(page);
  if (title) {
    writeLine(sheet, [brand, { ...STYLE.heading, size: 11 }], { x: LEFT, y: 50, width: WIDTH / 2 - 10 });
    writeLine(sheet, [title, STYLE.eyebrow], {
      x: LEFT + WIDTH / 2,
      y: 50,
      width: WIDTH / 2,
      align: "right",
    });
  }
  const foot = { x: LEFT, y: BOTTOM + 28 };
  writeLine(sheet, [note || brand, STYLE.small], { ...foot, width: WIDTH - 40 });
  writeLine(sheet, [String(page + 1), STYLE.strong], { ...foot, width: WIDTH, align: "right" });
}

async function drawOpening(
  app: App,
  sheet: Sheet,
  { title, parent, description, picture }: Chapter,
  nth: number,
  pixels: number,
): Promise<number> {
  const height = TOP + OPENING_HEIGHT - 26;
  const photo = picture && (await framedOf(app, picture, pixels, Math.round((pixels * height) / 280)));
  sheet.rect(0, 0, PAGE.width, height).fill(COLOR.tile);
  if (photo) sheet.image(photo, PAGE.width - 280, 0, { width: 280, height });
  const width = photo ? PAGE.width - 280 - LEFT - 20 : WIDTH - 80;
  write(
    sheet,
    [
      clamped(
        sheet,
        [[numberOf(nth), parent].filter(Boolean).join("  ·  "), { ...STYLE.eyebrow, size: 10 }],
        width,
        1,
      ),
    ],
    LEFT,
    44,
    width,
  );
  const texts = [
    clamped(sheet, [title, { ...STYLE.title, size: title.length > 28 ? 22 : 32 }], width, 3),
    clamped(sheet, [description.replace(/\s+/g, " "), { ...STYLE.muted, size: 10 }], width, 4),
  ];
  write(sheet, texts, LEFT, height - 28 - heightOf(sheet, texts, width), width);
  return TOP + OPENING_HEIGHT;
}

function drawContents(sheet: Sheet, chapters: Chapter[], starts: number[]): void {
  chapters.forEach(({ title, parent, entries }, nth) => {
    const row = nth % CONTENTS.onPage;
    if (row === 0) {
      sheet.switchToPage(1 + nth / CONTENTS.onPage);
      writeLine(sheet, [t("paper:print.contents"), { ...STYLE.title, size: 32 }], {
        x: LEFT,
        y: 130,
        width: WIDTH,
      });
      rule(sheet, CONTENTS.top, COLOR.ink);
    }
    const top = CONTENTS.top + row * CONTENTS.row;
    const y = top + 17.5;
    writeLine(sheet, [numberOf(nth), STYLE.eyebrow], { x: LEFT, y, width: 26 });
    writeLine(
      sheet,
      clamped(sheet, [[parent, title].filter(Boolean).join(" / "), { ...STYLE.heading, size: 13 }], 440, 1),
      { x: LEFT + 30, y, width: WIDTH - 150 },
    );
    writeLine(sheet, [t("productCount", { total: formatNumber(entries.length) }), STYLE.muted], {
      x: RIGHT - 120,
      y,
      width: 80,
      align: "right",
    });
    writeLine(sheet, [String((starts[nth] ?? 0) + 1), STYLE.strong], {
      x: RIGHT - 30,
      y,
      width: 30,
      align: "right",
    });
    rule(sheet, top + CONTENTS.row);
    sheet.goTo(LEFT, top, WIDTH, CONTENTS.row, `chapter-${nth}`);
  });
}

function numberOf(nth: number): string {
  return String(nth + 1).padStart(2, "0");
}
