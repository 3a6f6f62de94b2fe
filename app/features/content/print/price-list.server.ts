import { drawLetterhead } from "~/features/content/pdf/letterhead.server";
import { logoOf } from "~/features/content/pdf/pictures.server";
import {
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
import { formatLongDate } from "~/lib/dates";
import { formatterIn } from "~/lib/money";
import { formatPercent } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { drawMargins } from "./catalogue.server";
import { dealerPrice, priceNote, type PrintContent } from "./content.server";
import { priceRemarks, vatNote } from "./entry.server";
import type { PrintProgress } from "./order";

const CODE_WIDTH = 84;
/** A longer one wraps, since it would shrink until it could not be read. */
const LONGEST_CODE = 18;
const SIZE_WIDTH = 112;
const PRICE_WIDTH = 70;
const PAD = 4;

export async function drawPriceList(
  app: App,
  sheet: Sheet,
  content: PrintContent,
  report: (progress: PrintProgress) => void,
): Promise<void> {
  const { brand, logo, chapters, dealerPercent, at, subtitle } = content;
  const money = formatterIn(content.currency ?? "TRY");
  const { text: note, usualVat } = priceNote(content);
  const title = t(dealerPercent ? "paper:print.dealerList" : "paper:print.priceList");
  const ruleY = drawLetterhead(
    sheet,
    { brand, logo, title, number: formatLongDate(at) },
    logo && (await logoOf(app, logo)),
  );
  const about = [
    subtitle,
    content.contact.join(" · ").replaceAll("\n", ", "),
    dealerPercent && t("paper:print.dealerNote", { percent: formatPercent(dealerPercent) }),
  ];
  let y = write(sheet, [[about.filter(Boolean).join("\n"), STYLE.muted]], LEFT, ruleY + 8, WIDTH);

  const prices = dealerPercent ? 2 : 1;
  const sizeX = RIGHT - prices * PRICE_WIDTH - SIZE_WIDTH;
  const nameWidth = sizeX - LEFT - CODE_WIDTH - 8;
  const drawCells = (top: number, [code = "", size = "", ...amounts]: string[], isHead = false): void => {
    const y = top + PAD + 8.7;
    writeLine(sheet, [code, isHead ? STYLE.small : STYLE.muted], { x: LEFT, y, width: CODE_WIDTH - 8 });
    writeLine(sheet, [size, STYLE.small], { x: sizeX, y, width: SIZE_WIDTH });
    amounts.slice(0, prices).forEach((text, nth) => {
      const style = isHead || !/\d/.test(text) ? STYLE.small : nth === prices - 1 ? STYLE.strong : STYLE.body;
      writeLine(sheet, [text, style], {
        x: RIGHT - (prices - nth) * PRICE_WIDTH + 6,
        y,
        width: PRICE_WIDTH - 6,
        align: "right",
        isFigure: true,
      });
    });
  };
  const drawHead = (heading: string, top: number): number => {
    const end = write(sheet, [clamped(sheet, [heading, STYLE.heading], WIDTH, 1)], LEFT, top, WIDTH);
    drawCells(
      end,
      [
        t("paper:dataSheet.code"),
        t("site:list.measures"),
        t("paper:print.listPrice"),
        t("paper:print.dealerPrice"),
      ],
      true,
    );
    rule(sheet, end + 17, COLOR.ink);
    return end + 17;
  };

  const total = chapters.reduce((sum, { entries }) => sum + entries.length, 0);
  let done = 0;
  for (const { title: own, parent, entries } of chapters) {
    const heading = [parent, own].filter(Boolean).join(" / ");
    y = drawHead(heading, roomFor(sheet, y + 18, 90));
    sheet.outline.addItem(heading);
    for (const entry of entries) {
      for (const sold of entry.sold) {
        const paid = (amount: number): string => money(dealerPrice(amount, dealerPercent ?? 0));
        const details: Paragraph[] = [
          [sold.options, STYLE.muted],
          [
            [priceRemarks(sold, paid), vatNote(entry, { money, usualVat })].filter(Boolean).join("  ·  "),
            { ...STYLE.small, color: COLOR.accent },
          ],
        ];
        const named: Paragraph[] = [[entry.name, STYLE.body], ...details];
        const code: Paragraph[] = sold.code.length > LONGEST_CODE ? [[sold.code, STYLE.small]] : [];
        const heightWith = (texts: Paragraph[]): number =>
          Math.max(heightOf(sheet, texts, nameWidth), heightOf(sheet, code, CODE_WIDTH - 8));
        const isFull = y + heightWith(named) + 2 * PAD > BOTTOM;
        // A product is named once on a page, above its variants.
        const texts = isFull || sold === entry.sold[0] ? named : details;
        const height = heightWith(texts) + 2 * PAD - 2;
        if (isFull) {
          sheet.addPage();
          y = drawHead(t("paper:continued", { title: heading }), TOP);
        }
        write(sheet, texts, LEFT + CODE_WIDTH, y + PAD, nameWidth);
        write(sheet, code, LEFT, y + PAD, CODE_WIDTH - 8);
        drawCells(y, [
          code.length > 0 ? "" : sold.code,
          sold.dimensions,
          ...(sold.price === null ? [t("paper:schedule.unpriced")] : [money(sold.price), paid(sold.price)]),
        ]);
        rule(sheet, (y += height));
      }
      if (++done % 50 === 0 || done === total) report({ done, total });
    }
  }
  for (let page = 0; page < sheet.bufferedPageRange().count; page++)
    drawMargins(sheet, page, brand, page > 0 ? title : "", note);
}
