import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { deleteFinishes, updateFinish } from "./commands.server";
import { findAdminFinish, productIdsWithFinishes } from "./queries.server";

export const runUpdateFinish = bulkCommand("finishes.update", updateFinish, async (db, [id, , { name }]) =>
  name === (await findAdminFinish(db, id))?.name ? [] : productIdsWithFinishes(db, [id]),
);

export const runDeleteFinishes = bulkCommand("finishes.delete", deleteFinishes, (db, [ids]) =>
  productIdsWithFinishes(db, ids),
);
