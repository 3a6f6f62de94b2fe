import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { requireRecord } from "~/platform/refusal";
import { deleteSpecification, reachesProducts, renameChoice, updateSpecification } from "./commands.server";
import { findSpecification, productIdsWith } from "./queries.server";

export const runUpdateSpecification = bulkCommand(
  "specification-admin.update",
  updateSpecification,
  async (db, [id, , draft]) =>
    reachesProducts(requireRecord(await findSpecification(db, id)), draft) ? productIdsWith(db, id) : [],
);

export const runDeleteSpecification = bulkCommand(
  "specification-admin.delete",
  deleteSpecification,
  (db, [id]) => productIdsWith(db, id),
);

export const runRenameChoice = bulkCommand(
  "specification-admin.renameChoice",
  renameChoice,
  (db, [id, { from }]) => productIdsWith(db, id, from),
);
