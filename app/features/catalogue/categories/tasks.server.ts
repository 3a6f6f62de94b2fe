import { productsUnder } from "~/features/catalogue/category-tree/queries.server";
import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { listIds } from "~/features/catalogue/products/queries.server";
import { requireRecord } from "~/platform/refusal";
import { deleteCategory, updateCategory } from "./commands.server";
import { findAdminCategory } from "./queries.server";

export const runUpdateCategory = bulkCommand(
  "categories.update",
  updateCategory,
  async (db, [id, , edit]) => {
    const { name, parentId } = requireRecord(await findAdminCategory(db, id));
    const keepsPath = edit.name === name && (edit.parentId === undefined || edit.parentId === parentId);
    return keepsPath ? [] : listIds(productsUnder(db, [id]));
  },
);

export const runDeleteCategory = bulkCommand("categories.delete", deleteCategory, (db, [id]) =>
  listIds(productsUnder(db, [id])),
);
