import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { listIds } from "~/features/catalogue/products/queries.server";
import { applyRepricing } from "./commands.server";
import { productsIn } from "./plan.server";

export const runRepricing = bulkCommand("bulk-change.change", applyRepricing, (db, [{ scope }]) =>
  listIds(productsIn(db, scope)),
);
