import { flag } from "@database/tables";
import type { App } from "~/platform/app.server";

/** Not content, so it leaves no activity and reloads nobody's page. */
export async function markSeen(app: App, userId: number, id: number, andEarlier: boolean): Promise<void> {
  // What has not happened yet cannot have been seen.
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
