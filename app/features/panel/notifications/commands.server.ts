import { flag } from "@database/tables";
import type { App } from "~/platform/app.server";

/** Bypasses `changes.commit`, so it logs no activity and reloads no page. */
export async function markSeen(app: App, userId: number, id: number, andEarlier: boolean): Promise<void> {
  // Ignore ids that do not exist yet.
  if (id > (await app.changes.revision())) return;
  await app.db.write(async (tx) => {
    if (andEarlier)
      await tx
        .deleteFrom("seenNotifications")
        .where("userId", "=", userId)
        .where("activityId", "<=", id)
        .execute();
    await tx
      .insertInto("seenNotifications")
      .values({ userId, activityId: id, andEarlier: flag(andEarlier) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  // Tells this user's open tabs now, rather than at the next poll.
  await app.changes.revision();
}
