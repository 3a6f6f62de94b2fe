import type { App } from "~/platform/app.server";
import type { PushSetup } from "./device";
import { vapidKeys } from "./keys.server";

export async function readPushSetup(app: App, userId: number): Promise<PushSetup> {
  const rows = await app.db.read
    .selectFrom("pushDevices")
    .select(["id", "name", "endpoint", "isFailing", "sessionId", "createdAt"])
    .where("userId", "=", userId)
    .orderBy("id", "desc")
    .execute();
  return {
    publicKey: vapidKeys(app).publicKey,
    devices: rows.map(({ sessionId, ...row }) => ({
      ...row,
      isFailing: row.isFailing === 1,
      isPaused: sessionId === null,
    })),
  };
}
