import { addWorkingDays } from "~/lib/working-days";

const WORKING_DAYS = 3;

/** When to ask about an offer that is sent today. */
export function usualFollowUpDay(today: string): string {
  return addWorkingDays(today, WORKING_DAYS);
}
