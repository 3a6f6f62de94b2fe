import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

const MEGABYTE = 1024 * 1024;

export const SHEET_LIMITS = {
  bytes: 50 * MEGABYTE,
  unpackedBytes: 100 * MEGABYTE,
  /** Rows and cells that hold something. */
  rows: 25_000,
  cells: 1_000_000,
  columns: 500,
};

export function pastLimit(limit: keyof typeof SHEET_LIMITS): Refusal {
  const unit = limit === "bytes" || limit === "unpackedBytes" ? MEGABYTE : 1;
  return new Refusal(t(`sheet:limits.${limit}`, { max: formatNumber(SHEET_LIMITS[limit] / unit) }));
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
