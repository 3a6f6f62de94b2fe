import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { exportListed } from "~/features/import/spreadsheet/download.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { oneOf } from "~/lib/collections";
import { csvDownload } from "~/lib/csv.server";
import { dayOf } from "~/lib/dates";
import { download, XLSX_TYPE } from "~/lib/download";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, found, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/export";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, session } = panel(args);
  const query = args.url.searchParams;
  const format = found(oneOf(["xlsx", "csv"] as const, query.get("format")));
  try {
    const sheet = await exportListed(app, format, parseAdminProductFilter(query), !seesCost(session.user));
    const name = `products-${dayOf(app.now())}.${format}`;
    return format === "csv" ? csvDownload(name, sheet) : download(name, XLSX_TYPE, sheet);
  } catch (error) {
    const { message } = explainFailure(error, t("admin:failed"));
    return redirectBack(args, href("/admin/products"), { toast: failure(message) });
  }
}
