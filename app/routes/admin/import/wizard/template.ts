import { getSpecifications } from "~/features/catalogue/specifications/queries.server";
import { BASIC_COLUMNS, permittedColumns } from "~/features/import/spreadsheet/columns";
import { blankWorkbook } from "~/features/import/spreadsheet/export.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { download, XLSX_TYPE } from "~/lib/download";
import type { Route } from "./+types/template";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const isFull = args.url.searchParams.get("columns") === "all";
  const columns = isFull ? permittedColumns(!seesCost(panel(args).session.user)) : BASIC_COLUMNS;
  return download(
    "urun-listesi-sablonu.xlsx",
    XLSX_TYPE,
    new Uint8Array(await blankWorkbook(columns, await getSpecifications(panel(args).app))),
  );
}
