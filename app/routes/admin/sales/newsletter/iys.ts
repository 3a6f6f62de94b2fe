import { exportForIys } from "~/features/sales/newsletter/iys.server";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { csvDownload } from "~/lib/csv.server";
import { dayOf } from "~/lib/dates";
import type { Route } from "./+types/iys";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app } = panel(args);
  return csvDownload(`iys-${dayOf(app.now())}.csv`, await exportForIys(app));
}
