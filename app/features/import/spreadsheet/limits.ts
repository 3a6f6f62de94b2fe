import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

const MEGABYTE = 1024 * 1024;

export const SHEET_LIMITS = {
  /** A workbook, which may hold a picture for each product. */
  bytes: 250 * MEGABYTE,
  textBytes: 50 * MEGABYTE,
  /** A workbook's parts other than pictures. */
  unpackedBytes: 100 * MEGABYTE,
  pictureBytes: 500 * MEGABYTE,
  pictures: 10_000,
  parts: 20_000,
  /** Rows and cells that hold something. */
  rows: 60_000,
  cells: 1_500_000,
  columns: 500,
};

export function pastLimit(limit: keyof typeof SHEET_LIMITS, max = SHEET_LIMITS[limit]): Refusal {
  const unit = /bytes$/i.test(limit) ? MEGABYTE : 1;
  return new Refusal(t(`sheet:limits.${limit}`, { max: formatNumber(max / unit) }));
}

/** Call the result with each row as it is read, so that reading stops at the limit. It says if the row holds anything. */
export function rowCounter(): (cells: string[]) => boolean {
  let rows = 0;
  let filledCells = 0;
  return (cells) => {
    const filled = cells.filter(Boolean).length;
    if (filled === 0) return false;
    filledCells += filled;
    if (++rows > SHEET_LIMITS.rows) throw pastLimit("rows");
    if (filledCells > SHEET_LIMITS.cells) throw pastLimit("cells");
    if (cells.findLastIndex(Boolean) >= SHEET_LIMITS.columns) throw pastLimit("columns");
    return true;
  };
}
