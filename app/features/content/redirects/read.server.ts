import { DomUtils, parseDocument } from "htmlparser2";
import { readCsv } from "~/features/import/spreadsheet/csv.server";
import { containerOf } from "~/features/import/spreadsheet/file-type.server";
import { openWorkbook } from "~/features/import/spreadsheet/xlsx/workbook.server";
import { formatNumber } from "~/lib/numbers";
import { excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { parseOldAddress } from "./address.server";

export const MAX_ADDRESSES = 20_000;
export const MAX_FILE_BYTES = 5 * 1024 * 1024;

const OLD_TITLE = /\b(eski|kaynak|old|source|from)\b/;

export interface AddressRow {
  row: number;
  address: string;
  /** Blank where Vitrin is to propose one. */
  target: string;
}

/** A sitemap, or a CSV file or workbook with old addresses and perhaps their targets beside them. */
export async function readAddressFile(bytes: Buffer): Promise<AddressRow[]> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new Refusal(t("admin:redirects.tooLarge", { max: MAX_FILE_BYTES / 1024 / 1024 }));
  if (containerOf(bytes) === "zip") {
    const workbook = await openWorkbook(bytes, 10 * MAX_FILE_BYTES);
    return rowsOf((await workbook.read(workbook.sheetNames[0] ?? "")).rows);
  }
  return /^\W*</.test(bytes.toString("latin1", 0, 200))
    ? readPasted(bytes.toString())
    : rowsOf(readCsv(bytes).table.rows);
}

/** A sitemap's text, or a line for each address. */
export function readPasted(text: string): AddressRow[] {
  if (!/^\s*</.test(text))
    return rowsOf(text.split(/\r\n?|\n/).map((line) => line.trim().split(/\t|[\s,;]+(?=\/|https?:)/)));
  const document = parseDocument(text, { xmlMode: true });
  const addresses = DomUtils.getElementsByTagName("loc", document).map((loc) => DomUtils.textContent(loc));
  if (DomUtils.getElementsByTagName("sitemapindex", document).length > 0)
    throw new Refusal(t("admin:redirects.isIndex", { addresses: excerpt(addresses.join(" , "), 600) }));
  if (addresses.length === 0) throw new Refusal(t("admin:redirects.notSitemap"));
  return rowsOf(addresses.map((address) => [address]));
}

/** Titles and notes above the first address are skipped. The old address comes first, unless the titles say otherwise. */
function rowsOf(table: string[][]): AddressRow[] {
  const rows = table.flatMap((cells, at): AddressRow[] => {
    const [address = "", target = ""] = cells.map((cell) => cell.trim()).filter(Boolean);
    return address ? [{ row: at + 1, address, target }] : [];
  });
  const first = rows.findIndex(({ address }) => !address.includes(" ") && parseOldAddress(address));
  if (first < 0) throw new Refusal(t("admin:redirects.noAddresses"));
  if (rows.length - first > MAX_ADDRESSES)
    throw new Refusal(t("admin:redirects.tooMany", { max: formatNumber(MAX_ADDRESSES) }));
  const titles = rows[first - 1];
  const isTargetFirst =
    titles && OLD_TITLE.test(foldText(titles.target)) && !OLD_TITLE.test(foldText(titles.address));
  return rows
    .slice(first)
    .map((each) =>
      isTargetFirst && each.target ? { ...each, address: each.target, target: each.address } : each,
    );
}
