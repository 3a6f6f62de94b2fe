import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, formatAgo, formatDate, formatLongDate, formatTime, HOUR, MINUTE } from "~/lib/dates";

const inIstanbul = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("tr-TR", { timeZone: "Europe/Istanbul", ...options });

test("dates and times read as Intl writes them for Istanbul", () => {
  const short = inIstanbul({ day: "numeric", month: "short", year: "numeric" });
  const long = inIstanbul({ day: "numeric", month: "long", year: "numeric" });
  const time = inIstanbul({ hour: "2-digit", minute: "2-digit" });
  fc.assert(
    fc.property(fc.integer({ min: Date.UTC(2017, 0), max: Date.UTC(2100, 0) }), (instant) => {
      expect([formatDate(instant), formatLongDate(instant), formatTime(instant)]).toEqual(
        [short, long, time].map((format) => format.format(instant)),
      );
    }),
    { numRuns: 300 },
  );
});

test("the time since an instant is rounded down to its largest unit", () => {
  expect([MINUTE - 1, HOUR - 1, HOUR, 30 * DAY - 1].map((passed) => formatAgo(0, passed))).toEqual([
    null,
    "59 dakika önce",
    "1 saat önce",
    "29 gün önce",
  ]);
});
