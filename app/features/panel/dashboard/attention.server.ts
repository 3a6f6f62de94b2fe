import { countOf } from "@database/expressions";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { countProductsWithoutPhoto } from "~/features/catalogue/product-admin/queries.server";
import { countStuckMail } from "~/features/mail/queries.server";
import { findOffsiteStatus } from "~/features/panel/backup/offsite/queries.server";
import { findFullBackupStatus } from "~/features/panel/backup/queries.server";
import { daysLeft } from "~/features/pricing/campaigns/period";
import { hasProducts } from "~/features/pricing/campaigns/queries.server";
import { runningAt } from "~/features/pricing/prices/discounts.server";
import { driftText, listDrifts } from "~/features/pricing/rates/watch.server";
import { listDue } from "~/features/sales/follow-up/topics.server";
import { countUnread } from "~/features/sales/inbox/queries.server";
import {
  countAcceptedSince,
  countChangeRequests,
  countNewQuotes,
  countOrderChangeRequests,
} from "~/features/sales/quote-admin/counts.server";
import { countReviews } from "~/features/sales/reviews/admin-queries.server";
import { canEdit, type User } from "~/features/users/user";
import { DAY } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { lowSpace } from "~/platform/disk.server";

const CAMPAIGN_WARNING = 3 * DAY;
const RECENTLY_ACCEPTED = 3 * DAY;

type Counted =
  | "newQuotes"
  | "changeRequests"
  | "orderChangeRequests"
  | "acceptedQuotes"
  | "followUps"
  | "undescribed"
  | "unread"
  | "pendingReviews"
  | "withoutPhoto"
  | "stuckMail";

export interface AttentionItem {
  kind: Counted | "rateDrift" | "campaignEnds" | "lowSpace" | "backupDue" | "offsiteFailed" | "recoverySheet";
  text: string;
  /** The screen where it can be fixed, if there is one. */
  to?: string;
}

/** Sorted by urgency. */
export async function listAttentionItems(app: App, user: User): Promise<AttentionItem[]> {
  return [
    ...(await diskItems(app)),
    ...counted("newQuotes", await countNewQuotes(app.db.read), `${href("/admin/quotes")}?status=new`),
    ...counted(
      "changeRequests",
      await countChangeRequests(app.db.read),
      `${href("/admin/quotes")}?status=preparing`,
    ),
    ...counted(
      "orderChangeRequests",
      await countOrderChangeRequests(app.db.read),
      `${href("/admin/quotes")}?status=amending`,
    ),
    ...counted(
      "acceptedQuotes",
      await countAcceptedSince(app.db.read, app.now() - RECENTLY_ACCEPTED),
      `${href("/admin/quotes")}?status=accepted`,
    ),
    ...counted("followUps", await countFollowUps(app), href("/admin/today")),
    ...counted("unread", await countUnread(app), `${href("/admin/messages")}?tab=unread`),
    ...(user.role === "sales" ? [] : await siteItems(app, user)),
  ];
}

async function siteItems(app: App, user: User): Promise<AttentionItem[]> {
  return [
    ...counted("pendingReviews", await countReviews(app.db.read, "pending"), href("/admin/reviews")),
    ...(user.role === "admin"
      ? [
          ...(await offsiteItems(app, user)),
          ...counted("stuckMail", await countStuckMail(app), href("/admin/mail")),
          ...(await backupItems(app)),
        ]
      : []),
    ...(await rateItems(app)),
    ...(await endingCampaigns(app, user)),
    ...counted(
      "withoutPhoto",
      await countProductsWithoutPhoto(app),
      canEdit(user) ? href("/admin/photos") : `${href("/admin/products")}?photo=none`,
    ),
    ...counted("undescribed", await countUndescribedCategories(app), href("/admin/categories")),
  ];
}

/** Those of "Bugün" that have no line of their own here. */
async function countFollowUps(app: App): Promise<number> {
  const { late, deposit, expiring, reminder } = await listDue(app.db.read, app.now());
  return late.length + deposit.length + expiring.length + reminder.length;
}

function countUndescribedCategories(app: App): Promise<number> {
  return countOf(publicCategories(app.db.read).where("description", "=", ""));
}

function counted(kind: Counted, count: number, to: string): AttentionItem[] {
  if (count === 0) return [];
  return [{ kind, text: t(`admin:dashboard.attention.${kind}`, { number: formatNumber(count) }), to }];
}

async function diskItems(app: App): Promise<AttentionItem[]> {
  const bytes = await lowSpace(app);
  if (bytes === null) return [];
  const megabytes = Math.floor(bytes / 1024 / 1024);
  return [{ kind: "lowSpace", text: t("admin:dashboard.attention.lowSpace", { megabytes }) }];
}

async function rateItems(app: App): Promise<AttentionItem[]> {
  const drifts = await listDrifts(app.db.read, app.now());
  return drifts.map((drift) => ({ kind: "rateDrift", text: driftText(drift), to: href("/admin/rates") }));
}

async function offsiteItems(app: App, user: User): Promise<AttentionItem[]> {
  const status = await findOffsiteStatus(app, user.id);
  const to = href("/admin/backups");
  if (status?.failure) return [{ kind: "offsiteFailed", text: t("admin:offsite.failed"), to }];
  return status?.sheet ? [{ kind: "recoverySheet", text: t("admin:offsite.sheet.pending"), to }] : [];
}

async function backupItems(app: App): Promise<AttentionItem[]> {
  const { lastAt, isOverdue } = await findFullBackupStatus(app);
  if (!isOverdue) return [];
  const text =
    lastAt === null
      ? t("admin:dashboard.attention.noBackup")
      : t("admin:dashboard.attention.oldBackup", { days: Math.floor((app.now() - lastAt) / DAY) });
  return [{ kind: "backupDue", text, to: href("/admin/backups") }];
}

async function endingCampaigns(app: App, user: User): Promise<AttentionItem[]> {
  const now = app.now();
  const campaigns = await app.db.read
    .selectFrom("campaigns")
    .select(["id", "title", "startsAt", "endsAt"])
    .where(runningAt(now), "=", 1)
    .where(hasProducts(app.db.read), "=", 1)
    .where("endsAt", "<=", now + CAMPAIGN_WARNING)
    .orderBy("endsAt")
    .execute();
  return campaigns.map((campaign) => {
    const days = daysLeft(campaign, now);
    const when = (["endsToday", "endsTomorrow"] as const)[days] ?? "endsLater";
    return {
      kind: "campaignEnds",
      text: t(`admin:dashboard.attention.${when}`, { title: campaign.title, days }),
      to: canEdit(user) ? href("/admin/campaigns/:id/edit", { id: campaign.id }) : href("/admin/campaigns"),
    };
  });
}
