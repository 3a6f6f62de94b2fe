import type { Change } from "~/platform/changes.server";
import type { ConsentSource } from "./subscriber";

/** Records the withdrawal if the subscription was active, and deletes the row. The evidence stays. */
export async function removeSubscriber(
  { tx, at }: Change,
  id: number,
  source: Extract<ConsentSource, "panel" | "erasure">,
): Promise<void> {
  const row = await tx.deleteFrom("subscribers").where("id", "=", id).returningAll().executeTakeFirst();
  if (!row?.active) return;
  const { email, isSample } = row;
  await tx.insertInto("consents").values({ email, given: 0, source, wording: "", isSample, at }).execute();
}
