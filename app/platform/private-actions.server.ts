import type { ActivityAction, ActivityTopic } from "./changes.server";

/** Topics and actions that change no public page. Any other action invalidates the public caches. */
const PRIVATE = new Set<string>([
  "messages",
  "quotes",
  "orders",
  "customers",
  "subscribers",
  "users",
  "mail",
  "offsite",
  "retention",
  "bankWatch",
  "reviews.received",
  "personalData.exported",
  "backups.requested",
  "backups.completed",
] satisfies (ActivityTopic | ActivityAction)[]);

export function topicOfAction(action: string): string {
  return action.replace(/\..*/, "");
}

export function isPrivateAction(action: string): boolean {
  // Deleting a quote also deletes its published reviews.
  if (action === "quotes.deleted") return false;
  return PRIVATE.has(action) || PRIVATE.has(topicOfAction(action));
}
