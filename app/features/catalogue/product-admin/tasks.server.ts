import { deleteProducts, moveProducts, setProductsActive, setProductsCollection } from "./commands.server";
import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";

export const runSetActive = bulkCommand("products.activate", setProductsActive, (_db, [ids]) => ids);
export const runMove = bulkCommand("products.move", moveProducts, (_db, [ids]) => ids);
export const runSetCollection = bulkCommand(
  "products.collection",
  setProductsCollection,
  (_db, [ids]) => ids,
);
export const runDeleteProducts = bulkCommand("products.delete", deleteProducts, (_db, [ids]) => ids);
