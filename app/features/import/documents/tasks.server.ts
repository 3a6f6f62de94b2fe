import { countOf } from "@database/expressions";
import { bulkCommand } from "~/features/catalogue/products/bulk-command.server";
import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import {
  deleteDocument,
  productIdsIn,
  shareDocument,
  titleDocument,
  unshareDocument,
} from "./commands.server";
import { matchDocumentsAgain, placeDocument } from "./placing.server";
import { documentsNamed, waitingDocuments } from "./queries.server";

const FEW_WAITING = 10;

export const runMatchDocuments = heavyCommand(
  "documents.match",
  matchDocumentsAgain,
  async (db) => (await countOf(waitingDocuments(db))) > FEW_WAITING,
);

export const runPlaceDocument = bulkCommand(
  "documents.place",
  placeDocument,
  async (db, [{ fileName }, { productId, replaces }]) => {
    if (replaces) return productIdsIn(db, { key: replaces });
    return productId
      ? [productId]
      : (await documentsNamed(db, fileName)).flatMap(({ productIds }) => productIds);
  },
);

export const runTitleDocument = bulkCommand("documents.title", titleDocument, (db, [scope]) =>
  productIdsIn(db, scope),
);
export const runDeleteDocument = bulkCommand("documents.delete", deleteDocument, (db, [scope]) =>
  productIdsIn(db, scope),
);
export const runShareDocument = bulkCommand("documents.share", shareDocument, (_db, [, ids]) => ids);
export const runUnshareDocument = bulkCommand("documents.unshare", unshareDocument, (_db, [, ids]) => ids);
