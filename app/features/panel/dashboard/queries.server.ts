import type { ActivityEntry } from "~/features/panel/activity/entries.server";
import { listRecentActivity } from "~/features/panel/activity/queries.server";
import { offsiteSetting } from "~/features/panel/backup/offsite/setting.server";
import type { User } from "~/features/users/user";
import type { App } from "~/platform/app.server";
import { listAttentionItems, type AttentionItem } from "./attention.server";
import { countEnquiriesByDay, type EnquiryDay } from "./enquiries.server";
import { getFigures, getQuoteFigures, type Figures, type QuoteFigures } from "./figures.server";
import { listFirstSteps, type FirstStep } from "./first-steps.server";

export interface Dashboard {
  now: number;
  isAdmin: boolean;
  /** Null for Satış, since most are about the site's content. */
  figures: Figures | null;
  quotes: QuoteFigures;
  days: EnquiryDay[];
  recent: ActivityEntry[];
  attention: AttentionItem[];
  steps: FirstStep[];
  /** The last off-site copy that was restored as a test. */
  provenAt: number | null;
}

/** All of this reaches the browser, so it holds only what the user's role may see. */
export async function getDashboard(app: App, user: User): Promise<Dashboard> {
  return {
    now: app.now(),
    isAdmin: user.role === "admin",
    figures: user.role === "sales" ? null : await getFigures(app),
    quotes: await getQuoteFigures(app),
    days: await countEnquiriesByDay(app),
    recent: await listRecentActivity(app.db.read, user),
    attention: await listAttentionItems(app, user),
    steps: await listFirstSteps(app, user),
    provenAt: user.role === "admin" ? (await offsiteSetting.read(app.db.read)).value.provenAt : null,
  };
}
