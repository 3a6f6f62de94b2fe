import { exportSubscribers } from "~/features/sales/newsletter/exports.server";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { csvDownload } from "~/lib/csv.server";
import { dayOf } from "~/lib/dates";
import type { Route } from "./+types/export";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app } = panel(args);
  return csvDownload(`subscribers-${dayOf(app.now())}.csv`, await exportSubscribers(app.db.read));
}
