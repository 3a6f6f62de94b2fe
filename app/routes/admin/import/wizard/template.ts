import { blankWorkbook } from "~/features/import/spreadsheet/export.server";
import { download } from "~/lib/download";

export async function loader(): Promise<Response> {
  return download(
    "urun-listesi-sablonu.xlsx",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    new Uint8Array(await blankWorkbook()),
  );
}
