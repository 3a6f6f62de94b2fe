import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { listIds } from "~/features/catalogue/products/queries.server";
import { deleteCollection, updateCollection } from "./commands.server";
import { findCollection, productsInCollection } from "./queries.server";

export const runUpdateCollection = bulkCommand(
  "collections.update",
  updateCollection,
  async (db, [id, , { name }]) =>
    name === (await findCollection(db, id))?.name ? [] : listIds(productsInCollection(db, id)),
);

export const runDeleteCollection = bulkCommand("collections.delete", deleteCollection, (db, [id]) =>
  listIds(productsInCollection(db, id)),
);
