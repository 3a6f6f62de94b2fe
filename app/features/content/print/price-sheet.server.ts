import writeXlsx, { type Cell } from "write-excel-file/node";
import { escapeCellText } from "~/features/import/spreadsheet/xlsx/escapes";
import { SIGNS } from "~/lib/currency";
import { formatPercent } from "~/lib/numbers";
import { guardTypedText } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import { dealerPrice, priceNote, type PrintContent } from "./content.server";

/** A row for each variant. Prices are numbers, and each quantity break is a pair of columns. */
export async function writePriceSheet(content: PrintContent, file: string): Promise<void> {
  const { brand, chapters, dealerPercent, currency } = content;
  const text = (value: string): Cell => ({
    value: escapeCellText(guardTypedText(value)),
    type: String,
    format: "@",
  });
  const format = `"${SIGNS[currency ?? "TRY"]}"#,##0.00`;
  const amount = (hundredths: number, percent = 0): Cell => ({
    value: dealerPrice(hundredths, percent) / 100,
    type: Number,
    format,
  });
  const rows = chapters.flatMap(({ title, parent, entries }) =>
    entries.flatMap(({ name, vatPercent, sold }) =>
      sold.map(({ code, options, dimensions, price, breaks }): Cell[] => [
        ...[[parent, title].filter(Boolean).join(" / "), code, name, options, dimensions].map(text),
        vatPercent,
        price === null ? text(t("paper:schedule.unpriced")) : amount(price),
        ...(dealerPercent ? [price === null ? null : amount(price, dealerPercent)] : []),
        ...breaks.flatMap(({ from, netKurus }) => [from, amount(netKurus, dealerPercent ?? 0)]),
      ]),
    ),
  );
  const titles = [
    t("paper:print.section"),
    ...(["code", "name", "variant", "dimensions"] as const).map((column) =>
      t(`sheet:pastedList.columns.${column}`),
    ),
    t("paper:print.vat"),
    t("paper:print.listPrice"),
    ...(dealerPercent ? [t("paper:print.dealerPrice")] : []),
  ];
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  for (let nth = 1; titles.length < widest; nth++)
    titles.push(t("paper:print.breakFrom", { nth }), t("paper:print.breakPrice", { nth }));

  const title = t(dealerPercent ? "paper:print.dealerList" : "paper:print.priceList");
  const notes = [
    priceNote(content).text,
    dealerPercent && t("paper:print.dealerNote", { percent: formatPercent(dealerPercent) }),
  ];
  const data: Cell[][] = [
    [{ value: escapeCellText(guardTypedText(`${brand} · ${title}`)), fontWeight: "bold", fontSize: 14 }],
    [text(notes.filter(Boolean).join(" "))],
    [],
    titles.map((value) => ({ value, fontWeight: "bold", backgroundColor: "#eeebe5" })),
    ...rows,
  ];
  const columns = titles.map((_, at) => ({ width: [26, 18, 38, 24, 26, 9][at] ?? 16 }));
  await writeXlsx(data, { sheet: title, columns, stickyRowsCount: 4 }).toFile(file);
}
