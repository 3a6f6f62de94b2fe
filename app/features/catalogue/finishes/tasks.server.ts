import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { deleteFinishes, regroupFinishes, updateFinish } from "./commands.server";
import { findAdminFinish, productIdsWithFinishes } from "./queries.server";

export const runUpdateFinish = bulkCommand(
  "finishes.update",
  updateFinish,
  async (db, [id, , { name, group }]) => {
    const stored = await findAdminFinish(db, id);
    return name === stored?.name && group === stored.group ? [] : productIdsWithFinishes(db, [id]);
  },
);

export const runRegroupFinishes = bulkCommand("finishes.regroup", regroupFinishes, (db, [ids]) =>
  productIdsWithFinishes(db, ids),
);

export const runDeleteFinishes = bulkCommand("finishes.delete", deleteFinishes, (db, [ids]) =>
  productIdsWithFinishes(db, ids),
);
