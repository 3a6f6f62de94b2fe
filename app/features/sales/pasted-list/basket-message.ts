// The text that our own basket sends to WhatsApp. Its names and notes are taken as they stand.
import { t } from "~/locales/translate";
import { amountIn } from "./amounts";
import { BLANK_WISH, type Entry } from "./entry";
import { headingOf } from "./headings";
import { valueOf } from "./numerals";
import { withoutTalk } from "./words";

const MAX_LENGTH = 1000;
const PRODUCT = /^([\d.,]+)() × (.+? \([^()]*(?:\([^()]*\)[^()]*)*\))(?:: (.*))?$/;
const FREE_WITH_NOTE = /^([\d.,]+) (adet|takım|m|m²|metretül|pcs|set|linear m) (.+?): (.+)$/;
const AREA = /^(.+?)(?: × ([\d.]+) \([^()]+\))?:$/;

export function opensBasket(line: string): boolean {
  return line === t("site:basket.message.opening");
}

/** A product's line is known anywhere, and the others only under the message's opening. */
export function basketEntry(text: string, isInBasket: boolean): Entry | null {
  if (text.length > MAX_LENGTH || opensBasket(text)) return null;
  const [, quantity = "", unit = "", name, note = ""] =
    PRODUCT.exec(text) || (isInBasket && FREE_WITH_NOTE.exec(text)) || [];
  if (name) return { ...BLANK_WISH, ...amountIn(quantity, unit), text, name, note };

  const [, area, times] = (isInBasket && AREA.exec(text)) || [];
  // The buyer may have added headings of their own, such as "Teras için:".
  if (
    !area ||
    (!times && (withoutTalk(area) !== area || /\b[xX] ?\d/.test(area) || headingOf(area, true)?.name === ""))
  )
    return null;
  return { type: "heading", text, name: area, multiplier: times ? valueOf(times) : null, isExact: true };
}
