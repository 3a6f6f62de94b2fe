import { z } from "zod";
import { ownProducts } from "~/features/catalogue/products/queries.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { defineSetting } from "~/platform/settings.server";
import { offsiteSetting } from "./offsite/setting.server";

export const backupSetting = defineSetting(
  "backups",
  z.object({ lastAt: z.number().nullable().default(null) }),
);

const FIRST_BACKUP_DUE_MS = 7 * DAY;
const NEXT_BACKUP_DUE_MS = 30 * DAY;

export interface FullBackupStatus {
  lastAt: number | null;
  isOverdue: boolean;
}

/** A backup can be overdue only once the site has a product that is not a sample, and never beside off-site copies. */
export async function findFullBackupStatus(app: App): Promise<FullBackupStatus> {
  const { lastAt } = await backupSetting.get(app);
  const first = await ownProducts(app.db.read).select("createdAt").orderBy("id").limit(1).executeTakeFirst();
  if (!first || (await offsiteSetting.read(app.db.read)).value.store) return { lastAt, isOverdue: false };
  const dueAt = lastAt === null ? first.createdAt + FIRST_BACKUP_DUE_MS : lastAt + NEXT_BACKUP_DUE_MS;
  return { lastAt, isOverdue: app.now() >= dueAt };
}
