import type { Reader } from "@database/connection";
import type { Command } from "~/platform/changes.server";
import { heavyCommand } from "~/platform/tasks/heavy-command.server";
import { hasManyVariants } from "./variants.server";

/** Writing up to this many takes less time than starting a task's process. */
export const FEW_PRODUCTS = 200;

/** Whether rewriting these products would stall pages. */
export async function areMany(db: Reader, productIds: number[]): Promise<boolean> {
  return productIds.length > FEW_PRODUCTS || (await hasManyVariants(db, productIds));
}

/** A command that may rewrite the whole catalogue. It is heavy if the products that `reach` expects it to touch are many. */
export function bulkCommand<Input extends unknown[], Result>(
  name: string,
  command: Command<Input, Result>,
  reach: (db: Reader, input: NoInfer<Input>) => number[] | Promise<number[]>,
): Command<Input, Result> {
  return heavyCommand(name, command, async (db, input) => areMany(db, await reach(db, input)));
}
