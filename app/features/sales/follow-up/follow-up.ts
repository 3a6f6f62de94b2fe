import type { Tables } from "@database/tables";
import { href, type Href } from "~/lib/href";

export type Topic = Tables["followUps"]["topic"];
export type Result = Tables["followUps"]["result"];

/** As "Bugün" lists them. A quote is listed once, under the first that fits it. */
export const TOPICS = ["request", "change", "message", "late", "deposit", "expiring", "reminder"] as const;
export const RESULTS = ["reached", "noAnswer", "wrote", "rescheduled"] as const;

/** These last until the quote or the order moves on. A call only puts them off, so it must name a next day. */
export function isStanding(topic: Topic): boolean {
  return topic === "request" || topic === "change" || topic === "late" || topic === "deposit";
}

export interface Subject {
  table: "quotes" | "messages";
  id: number;
}

export function subjectPath({ table, id }: Subject): Href {
  return href(`/admin/${table}/:id`, { id });
}
