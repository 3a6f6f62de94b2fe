import type { Remark, Table } from "./table";
import type { PlacedPicture } from "./xlsx/pictures.server";

export interface Source {
  table: Table;
  /** A workbook's visible sheets, and the one that was read. */
  sheetNames: string[];
  sheetName: string | null;
  notes: string[];
  problem: string | null;
  remarks: Remark[];
  pictures: PlacedPicture[];
  readPicture: (part: string) => Promise<Buffer>;
  /** The cell hashes from a Vitrin export's hidden sheet; see `stamper`. */
  stamps: string[];
}
