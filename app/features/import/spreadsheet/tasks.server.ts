import { writeFile } from "node:fs/promises";
import type { AdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProductIds } from "~/features/catalogue/product-admin/queries.server";
import { defineTask } from "~/platform/tasks/task.server";
import { exportProducts, type ExportFormat } from "./export.server";

interface ExportTaskInput {
  format: ExportFormat;
  filter: AdminProductFilter;
  withoutCosts: boolean;
  file: string;
}

/** Returns the export through a file, because a task's output must be JSON. */
export const exportTask = defineTask(
  "spreadsheet.export",
  async (app, { format, filter, withoutCosts, file }: ExportTaskInput) =>
    writeFile(
      file,
      await exportProducts(app, format, { ids: await listAdminProductIds(app, filter), withoutCosts }),
    ),
);
