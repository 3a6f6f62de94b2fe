import type { Updateable } from "kysely";
import type { Tables } from "@database/tables";
import { mayRead } from "~/features/users/access";
import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { deliver, type Limits, type StoredDevice } from "./delivery.server";
import { messagesFor, readNews, type News } from "./messages.server";

const FIRST_PAUSE_MS = 10_000;
const LONGEST_PAUSE_MS = 15 * MINUTE;

/** The job. The activity log is the queue, and each device keeps its place in it, so a restart loses nothing. */
export async function sendDuePush(app: App, shutdown?: AbortSignal, timeoutMs?: number): Promise<void> {
  const devices = await app.db.read
    .selectFrom("pushDevices")
    .innerJoin("users", "users.id", "userId")
    .selectAll("pushDevices")
    .select(["users.name as userName", "email", "role"])
    .where("active", "=", 1)
    .where("sessionId", "is not", null)
    .where("retryAt", "<=", app.now())
    .execute();
  if (devices.length === 0) return;

  const news = await readNews(app.db.read, app.now());
  const sending = devices.map(({ userName, email, role, ...device }) => {
    const user = { id: device.userId, name: userName, email, role };
    const unsent = news.filter(
      ({ activityId, path }) => activityId > device.sentThrough && mayRead(user, path),
    );
    return catchUp(app, device, unsent, { shutdown, timeoutMs });
  });
  // The job must not end, and so begin again, while any device is still being sent to.
  await Promise.allSettled(sending);
  await Promise.all(sending);
}

async function catchUp(app: App, device: StoredDevice, unsent: News[], limits: Limits): Promise<void> {
  let { attempts, sentThrough } = device;
  for (const { activityId, message } of messagesFor(unsent)) {
    if (limits.shutdown?.aborted) return;
    // Stored first, so that neither a crash nor a full disk can send one message over and over.
    const retryAt = app.now() + Math.min(FIRST_PAUSE_MS * 2 ** attempts, LONGEST_PAUSE_MS);
    if (!(await update(app, device, { attempts: attempts + 1, retryAt }))) return;
    const outcome = await deliver(app, device, message, limits);
    if (outcome === "gone" || outcome === "unreachable") return;
    attempts = 0;
    sentThrough = activityId;
    await update(app, device, { attempts, retryAt: 0, sentThrough });
  }
  const newest = unsent.at(-1)?.activityId ?? 0;
  if (newest > sentThrough) await update(app, device, { sentThrough: newest });
}

/** False when the device has been removed or signed out meanwhile. */
async function update(
  app: App,
  { id }: StoredDevice,
  values: Updateable<Tables["pushDevices"]>,
): Promise<boolean> {
  const { numUpdatedRows } = await app.db.write((tx) =>
    tx
      .updateTable("pushDevices")
      .set(values)
      .where("id", "=", id)
      .where("sessionId", "is not", null)
      .executeTakeFirst(),
  );
  return numUpdatedRows > 0;
}
