import { exportCustomers } from "~/features/sales/customer-sheet/commands.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { download, XLSX_TYPE } from "~/lib/download";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/export";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, actor } = panel(args);
  try {
    return download(`customers-${dayOf(app.now())}.xlsx`, XLSX_TYPE, await exportCustomers(app, actor));
  } catch (error) {
    const { message } = explainFailure(error, t("paper:schedule.failed"));
    return redirectBack(args, href("/admin/customers"), { toast: failure(message) });
  }
}
