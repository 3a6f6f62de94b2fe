import { countOf } from "@database/expressions";
import type { Session } from "~/features/users/sessions.server";
import { MINUTE } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { deliver } from "./delivery.server";
import type { Subscription } from "./schema.server";

const MAX_DEVICES = 10;

const tests = defineRateLimit(5, MINUTE);

/** Replaces what this browser had before, also for another user. */
export async function addDevice(
  app: App,
  { id: sessionId, user }: Session,
  device: Subscription & { name: string; origin: string },
): Promise<void> {
  const sentThrough = await app.changes.revision();
  await app.db.write(async (tx) => {
    await tx
      .deleteFrom("pushDevices")
      .where((eb) => eb("endpoint", "=", device.endpoint).or("sessionId", "=", sessionId))
      .execute();
    if ((await countOf(tx.selectFrom("pushDevices").where("userId", "=", user.id))) >= MAX_DEVICES)
      throw new Refusal(t("admin:push.tooMany", { max: MAX_DEVICES }));
    await tx
      .insertInto("pushDevices")
      .values({ ...device, userId: user.id, sessionId, sentThrough, createdAt: app.now() })
      .execute();
  });
}

/** Ties a device to the session that it has now. One whose session was ended goes on from the present. */
export async function linkDevice(
  app: App,
  { id: sessionId, user }: Session,
  endpoint: string,
): Promise<void> {
  const device = await app.db.read
    .selectFrom("pushDevices")
    .select(["id", "sessionId"])
    .where("endpoint", "=", endpoint)
    .where("userId", "=", user.id)
    .executeTakeFirst();
  if (!device || device.sessionId === sessionId) return;
  const sentThrough = device.sessionId === null ? await app.changes.revision() : undefined;
  await app.db.write((tx) =>
    tx.updateTable("pushDevices").set({ sessionId, sentThrough }).where("id", "=", device.id).execute(),
  );
}

/** Signing out also clears the browser's subscription, so the device could never be resumed. */
export async function forgetDevice(app: App, sessionToken: string): Promise<void> {
  await app.db.write((tx) => {
    const session = tx.selectFrom("sessions").select("id").where("tokenHash", "=", hashOf(sessionToken));
    return tx.deleteFrom("pushDevices").where("sessionId", "in", session).execute();
  });
}

export async function removeDevice(app: App, userId: number, id: number): Promise<void> {
  await app.db.write((tx) =>
    tx.deleteFrom("pushDevices").where("id", "=", id).where("userId", "=", userId).execute(),
  );
}

export async function sendTest(app: App, userId: number, id: number): Promise<void> {
  const device = await app.db.read
    .selectFrom("pushDevices")
    .selectAll()
    .where("id", "=", id)
    .where("userId", "=", userId)
    .executeTakeFirst();
  if (!device) throw new Refusal(t("admin:push.test.gone"));
  if (device.sessionId === null) throw new Refusal(t("admin:push.paused"));
  if (await tests(app, String(userId))) throw new Refusal(t("admin:push.test.tooOften"));
  const outcome = await deliver(app, device, {
    title: t("admin:push.test.title"),
    body: t("admin:push.test.body"),
    path: href("/admin/account"),
    tag: `test-${app.now()}`,
  });
  if (outcome !== "sent") throw new Refusal(t(`admin:push.test.${outcome}`));
}
