import { countOf } from "@database/expressions";
import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import { removeSample } from "./commands.server";

const FEW_QUOTE_LINES = 2000;

/** The owner's quotes may refer to sample products, and each such line is rewritten. */
export const runRemoveSample = heavyCommand(
  "sample.remove",
  removeSample,
  async (db) => (await countOf(db.selectFrom("quoteLines"))) > FEW_QUOTE_LINES,
);
