import type { ActivityAction, ActivityTopic } from "./changes.server";

/** Topics and actions that alter no public page. Whatever is not named here is taken to alter them all. */
const PRIVATE = new Set<string>([
  "messages",
  "quotes",
  "subscribers",
  "users",
  "mail",
  "retention",
  "reviews.received",
  "personalData.exported",
  "backups.requested",
  "backups.completed",
] satisfies (ActivityTopic | ActivityAction)[]);

export function topicOfAction(action: string): string {
  return action.replace(/\..*/, "");
}

export function isPrivateAction(action: string): boolean {
  // A quote's published reviews go with it.
  if (action === "quotes.deleted") return false;
  return PRIVATE.has(action) || PRIVATE.has(topicOfAction(action));
}
