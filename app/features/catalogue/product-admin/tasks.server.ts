import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { deleteProducts, moveProducts, setProductsActive, setProductsCollection } from "./commands.server";

export const runSetActive = bulkCommand("product-admin.activate", setProductsActive, (_db, [ids]) => ids);
export const runMove = bulkCommand("product-admin.move", moveProducts, (_db, [ids]) => ids);
export const runSetCollection = bulkCommand(
  "product-admin.collection",
  setProductsCollection,
  (_db, [ids]) => ids,
);
export const runDeleteProducts = bulkCommand("product-admin.delete", deleteProducts, (_db, [ids]) => ids);
