import { z } from "zod";
import { DAY } from "~/lib/dates";
import type { App } from "./app.server";
import { logError } from "./log.server";
import { defineSetting } from "./settings.server";

/** More than a weekend with the server off. */
const JUMP_MS = 3 * DAY;
const SETTLE_MS = 7 * DAY;

const clockSetting = defineSetting(
  "clock",
  z.object({ seenAt: z.number().nullable().default(null), jumpedAt: z.number().nullable().default(null) }),
);

/**
 * False for a week after the time has jumped in either direction, measured as the gap since the last call. A wrong
 * clock, a long stop and a restore look the same, so all three pause deletion by age.
 */
export async function isClockSteady(app: App): Promise<boolean> {
  const now = app.now();
  const { value } = await clockSetting.read(app.db.read);
  const seenAt = value.seenAt ?? (await lastActivityAt(app)) ?? now;
  const jumpedAt = Math.abs(now - seenAt) > JUMP_MS ? now : value.jumpedAt;
  // A failed write is only logged, because the cleanup jobs must still run on a full disk.
  await app.db
    .write((tx) => clockSetting.write({ tx, at: now, isSample: 0 }, { seenAt: now, jumpedAt }))
    .catch(logError);
  return jumpedAt === null || now - jumpedAt >= SETTLE_MS;
}

async function lastActivityAt({ db }: App): Promise<number | undefined> {
  return (await db.read.selectFrom("activity").select("at").orderBy("id", "desc").limit(1).executeTakeFirst())
    ?.at;
}
