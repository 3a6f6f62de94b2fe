import { insertRow } from "@database/rows";
import { flag } from "@database/tables";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { ConsentSource, Subscription } from "./subscriber";

export interface Evidence {
  source: ConsentSource;
  /** What the person agreed to, or asked for. */
  wording: string;
  ipAddress?: string | null;
}

/** Creates a subscription, or reactivates a cancelled one and keeps its name. */
export async function activate(
  change: Change,
  { email, name }: Subscription,
  evidence: Evidence & { userAgent?: string | null },
): Promise<{ id: number; consentId: number }> {
  const { ipAddress, userAgent } = evidence;
  const { id, isSample } = await change.tx
    .insertInto("subscribers")
    .values({
      email,
      name,
      searchKey: foldText(`${email} ${name}`),
      source: "website",
      active: 1,
      ipAddress,
      userAgent,
      isSample: change.isSample,
      createdAt: change.at,
    })
    .onConflict((conflict) => conflict.column("email").doUpdateSet({ active: 1, unsubscribedAt: null }))
    .returning(["id", "isSample"])
    .executeTakeFirstOrThrow();
  return { id, consentId: await record({ ...change, isSample }, email, true, evidence) };
}

export async function listAsInactive(
  { tx, at }: Change,
  { email, name }: Subscription,
  unsubscribedAt: number,
): Promise<void> {
  const searchKey = foldText(`${email} ${name}`);
  await insertRow(tx, "subscribers", {
    email,
    name,
    searchKey,
    source: "website",
    active: 0,
    unsubscribedAt,
    isSample: 0,
    createdAt: at,
  });
}

/** Returns the subscriber's id, or null when the address had no active subscription. */
export async function withdraw(change: Change, email: string, evidence: Evidence): Promise<number | null> {
  const row = await change.tx
    .updateTable("subscribers")
    .set({ active: 0, unsubscribedAt: change.at })
    .where("email", "=", email)
    .where("active", "=", 1)
    .returning(["id", "isSample"])
    .executeTakeFirst();
  if (row) await record({ ...change, isSample: row.isSample }, email, false, evidence);
  return row?.id ?? null;
}

/** Records the withdrawal if the subscription was active, and deletes the row. The evidence stays. */
export async function removeSubscriber(
  change: Change,
  id: number,
  source: Extract<ConsentSource, "panel" | "erasure">,
): Promise<void> {
  const row = await change.tx
    .deleteFrom("subscribers")
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  if (!row?.active) return;
  const wording = t(`admin:newsletter.removedBy.${source}`);
  await record({ ...change, isSample: row.isSample }, row.email, false, { source, wording });
}

/** Callers pass the subscriber's `isSample`, so that a sample consent never becomes a real one. */
async function record(
  { tx, at, isSample }: Change,
  email: string,
  given: boolean,
  { source, wording, ipAddress }: Evidence,
): Promise<number> {
  return insertRow(tx, "consents", { email, given: flag(given), source, wording, ipAddress, isSample, at });
}
