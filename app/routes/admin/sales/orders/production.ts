import { PDF_TYPE } from "~/features/content/pdf/kept.server";
import { orderPaper } from "~/features/sales/order-admin/papers.server";
import { buildProductionSheet } from "~/features/sales/order-document/production.server";
import { productionTask } from "~/features/sales/order-document/tasks.server";
import { requireEditor } from "~/features/users/guard.server";
import { download } from "~/lib/download";
import { runTask } from "~/platform/tasks/run.server";
import type { Route } from "./+types/production";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export function loader(args: Route.LoaderArgs): Promise<Response> {
  return orderPaper(
    args,
    buildProductionSheet,
    async (app, paper) =>
      download(paper.fileName, PDF_TYPE, Buffer.from(await runTask(app, productionTask, paper), "base64")),
    "workshop",
  );
}
