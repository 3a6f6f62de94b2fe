import { DomUtils, parseDocument } from "htmlparser2";
import { FOREIGN_CURRENCIES } from "~/lib/currency";
import { dayOf, isDay } from "~/lib/dates";
import { RATE_SCALE } from "~/lib/exchange";
import { addWorkingDays } from "~/lib/working-days";
import { withDeadline } from "~/platform/deadline.server";
import type { Bulletin } from "./settings.server";

const TIMEOUT_MS = 15_000;
const MAX_BYTES = 256 * 1024;

/** Throws on any reply that is not a whole bulletin. */
export function fetchBulletin(url: string, stop: AbortSignal): Promise<Bulletin> {
  return withDeadline(TIMEOUT_MS, stop, async (signal) => {
    const response = await fetch(url, { signal });
    if (!response.ok || !response.body) throw new Error(`it answered ${response.status}`);
    let xml = "";
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      xml += text;
      if (xml.length > MAX_BYTES) throw new Error("its reply is too long");
    }
    return readBulletin(xml);
  });
}

function readBulletin(xml: string): Bulletin {
  const document = parseDocument(xml, { xmlMode: true });
  const [root] = DomUtils.getElementsByTagName("Tarih_Date", document);
  const day = (root?.attribs.Tarih ?? "").split(".").reverse().join("-");
  // The parser forgives a file that is cut off, perhaps in the middle of a number.
  if (!isDay(day) || !xml.includes("</Tarih_Date>")) throw new Error("its reply is no bulletin");
  const entries = DomUtils.getElementsByTagName("Currency", document);
  const values = FOREIGN_CURRENCIES.map((currency) => {
    const entry = entries.find(({ attribs }) => attribs.CurrencyCode === currency) ?? [];
    const numberIn = (tag: string): number =>
      Number(DomUtils.textContent(DomUtils.getElementsByTagName(tag, entry)));
    const value = Math.round((numberIn("ForexSelling") * RATE_SCALE) / numberIn("Unit"));
    if (!(value > 0 && value < 10_000 * RATE_SCALE))
      throw new Error(`its bulletin has no rate for ${currency}`);
    return [currency, value];
  });
  return { day, values: Object.fromEntries(values) as Bulletin["values"] };
}

/**
 * A bulletin comes out in the afternoon of a working day, so yesterday's is current. One more day allows for the eve
 * of a holiday, which has none.
 */
export function isStale({ day }: Bulletin, now: number): boolean {
  const today = dayOf(now);
  return day > today || addWorkingDays(day, 2) < today;
}
