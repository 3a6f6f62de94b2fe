import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import { erasePersonalData } from "./commands.server";
import { withAliases } from "./person.server";
import { quoteIdsOf } from "./quote-stores.server";

const FEW_RECORDS = 20;

export const runErasure = heavyCommand("personal-data.erase", erasePersonalData, async (db, [person]) => {
  const aliases = await withAliases(db, person);
  if (aliases.length > FEW_RECORDS) return true;
  return (await Promise.all(aliases.map((alias) => quoteIdsOf(db, alias)))).flat().length > FEW_RECORDS;
});
