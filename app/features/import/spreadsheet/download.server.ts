import { readFile } from "node:fs/promises";
import type { AdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import type { App } from "~/platform/app.server";
import { withStagingPath } from "~/platform/files/store.server";
import { runTask } from "~/platform/tasks/run.server";
import type { ExportFormat } from "./export.server";
import { exportTask } from "./tasks.server";

/** The sheet of the products that the panel's list shows with this filter, on all its pages. */
export function exportListed(
  app: App,
  format: ExportFormat,
  filter: AdminProductFilter,
  withoutCosts: boolean,
): Promise<Buffer<ArrayBuffer>> {
  return withStagingPath(app, async (file) => {
    await runTask(app, exportTask, { format, filter, withoutCosts, file });
    return readFile(file);
  });
}
