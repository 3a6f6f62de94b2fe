import { createHmac, timingSafeEqual } from "node:crypto";
import type { Reader } from "@database/connection";
import { DAY } from "~/lib/dates";
import { href } from "~/lib/href";
import type { App } from "~/platform/app.server";
import { listConsents } from "./queries.server";

export const CONFIRMATION_DAYS = 7;

type Purpose = "unsubscribe" | "confirm";

export interface Confirmation {
  email: string;
  /** `closed` once it has expired, or the address has withdrawn again since. */
  state: "open" | "subscribed" | "closed";
}

/** The token refers to a consent, not a subscriber, so it still works after a deletion and a new subscription. */
export function unsubscribePath(app: App, consentId: number, email: string): string {
  return href("/unsubscribe/:token", { token: tokenFor(app, "unsubscribe", consentId, email) });
}

export function confirmationPath(app: App, mailId: number, email: string): string {
  return href("/newsletter/confirm/:token", { token: tokenFor(app, "confirm", mailId, email) });
}

export async function findUnsubscribeAddress(app: App, token: string): Promise<string | null> {
  const id = idOf(token);
  const consent = await app.db.read
    .selectFrom("consents")
    .select("email")
    .where("id", "=", id)
    .executeTakeFirst();
  return consent && isSame(token, tokenFor(app, "unsubscribe", id, consent.email)) ? consent.email : null;
}

export async function findConfirmation(app: App, db: Reader, token: string): Promise<Confirmation | null> {
  const id = idOf(token);
  const mail = await db
    .selectFrom("confirmationMails")
    .innerJoin("consents", "consents.id", "withdrawalId")
    .select(["email", "withdrawalId", "confirmationMails.at"])
    .where("confirmationMails.id", "=", id)
    .executeTakeFirst();
  if (!mail || !isSame(token, tokenFor(app, "confirm", id, mail.email))) return null;

  const { email } = mail;
  const [latest] = await listConsents(db, email);
  if (latest?.given) return { email, state: "subscribed" };
  const isOpen = latest?.id === mail.withdrawalId && app.now() < mail.at + CONFIRMATION_DAYS * DAY;
  return { email, state: isOpen ? "open" : "closed" };
}

/** Signs the address without exposing it, because a restore can cause ids to be reused. */
function tokenFor({ secret }: App, purpose: Purpose, id: number, email: string): string {
  const signature = createHmac("sha256", secret).update(`newsletter:${purpose}:${id}:${email}`).digest("hex");
  return `${id}-${signature.slice(0, 32)}`;
}

function idOf(token: string): number {
  return Number(/^\d{1,15}(?=-)/.exec(token)?.[0] ?? 0);
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
