import { writeFile } from "node:fs/promises";
import type { AdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProductIds } from "~/features/catalogue/product-admin/queries.server";
import { defineTask } from "~/platform/tasks/task.server";
import { exportProducts, type ExportFormat } from "./export.server";

/** Returns the export through a file, because a task's output must be JSON. */
export const exportTask = defineTask(
  "products.export",
  async (app, { format, filter, file }: { format: ExportFormat; filter: AdminProductFilter; file: string }) =>
    writeFile(file, await exportProducts(app, format, await listAdminProductIds(app, filter))),
);
