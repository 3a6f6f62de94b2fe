import type { ActivityEntry } from "~/features/panel/activity/entries.server";
import { listRecentActivity } from "~/features/panel/activity/queries.server";
import type { User } from "~/features/users/user";
import type { App } from "~/platform/app.server";
import { listConcerns, type Concern } from "./attention.server";
import { countEnquiriesByDay, type EnquiryDay } from "./enquiries.server";
import { getFigures, type Figures } from "./figures.server";
import { listFirstSteps, type FirstStep } from "./first-steps.server";
import { getQuoteFigures, type QuoteFigures } from "./quotes.server";

export interface Dashboard {
  now: number;
  isAdmin: boolean;
  figures: Figures;
  quotes: QuoteFigures;
  days: EnquiryDay[];
  recent: ActivityEntry[];
  concerns: Concern[];
  steps: FirstStep[];
}

/** Holds only what this user may know, since all of it reaches the browser. */
export async function getDashboard(app: App, user: User): Promise<Dashboard> {
  return {
    now: app.now(),
    isAdmin: user.role === "admin",
    figures: await getFigures(app),
    quotes: await getQuoteFigures(app),
    days: await countEnquiriesByDay(app),
    recent: await listRecentActivity(app.db.read, user),
    concerns: await listConcerns(app, user),
    steps: await listFirstSteps(app, user),
  };
}
