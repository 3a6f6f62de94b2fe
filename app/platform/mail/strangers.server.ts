import { countOf } from "@database/expressions";
import { DAY } from "~/lib/dates";
import type { Change } from "~/platform/changes.server";

const EACH_A_DAY = 3;
/** Well under a provider's daily quota, which alerts and quotes need too. */
const ALL_A_DAY = 100;

/** One key for all addresses of a mailbox: drops a +tag, and dots, which Gmail ignores. */
export function mailboxKey(address: string): string {
  const [name = "", domain = ""] = address.toLowerCase().split("@");
  return `${name.replace(/\+.*|\./g, "")}@${domain.replace(/^googlemail\.com$/, "gmail.com")}`;
}

/** Counted in the outbox, so that neither a restart nor another network starts the count again. */
export async function mayMailStranger({ tx, at }: Change, key: string): Promise<boolean> {
  const recent = tx
    .selectFrom("outbox")
    .where("strangerKey", "is not", null)
    .where("createdAt", ">", at - DAY)
    .where("createdAt", "<", at + DAY);
  return (
    (await countOf(recent.where("strangerKey", "=", key))) < EACH_A_DAY && (await countOf(recent)) < ALL_A_DAY
  );
}
