import { updateRow } from "@database/rows";
import { refundAttempt, spendAttempt, type Allowance } from "~/features/users/allowances.server";
import { confirmOwnPassword } from "~/features/users/commands.server";
import { findManagedUser } from "~/features/users/queries.server";
import type { Session } from "~/features/users/sessions.server";
import { revokeAccess } from "~/features/users/writes.server";
import { DAY, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { decrypt, encrypt } from "~/platform/encryption.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { enrolmentFor, periodOfCode, recoveryHash } from "./codes.server";
import { deleteSecondStep } from "./writes.server";

const PURPOSE = "second step";

const inAQuarter = defineRateLimit(5, 15 * MINUTE);
const inADay = defineRateLimit(20, DAY);

/** Also ends the user's other sessions, which were opened with a password alone. */
export async function turnOnSecondStep(
  app: App,
  session: Session,
  typed: { password: string; code: string },
): Promise<Activity> {
  const userId = session.user.id;
  await confirmOwnPassword(app, session.user, typed.password);
  return app.changes.commit({ source: "panel", userId }, async ({ tx, at }) => {
    const { version, name } = requireRecord(await findManagedUser(tx, userId));
    const { secret, recoveryCodes } = enrolmentFor(app, session, version);
    const lastPeriod = periodOfCode(secret, typed.code, at);
    if (lastPeriod === null) throw new Refusal(t("admin:secondStep.wrong"), { field: "code" });
    await tx
      .replaceInto("secondSteps")
      .values({
        userId,
        secret: encrypt(app.secret, PURPOSE, secret),
        lastPeriod,
        recoveryHashes: JSON.stringify(recoveryCodes.map(recoveryHash)),
      })
      .execute();
    // A new version gives the next enrolment another secret, so this one is never shown again.
    await updateRow(tx, "users", userId, {});
    await revokeAccess(tx, userId, session.token);
    return { action: "users.secondStepOn", subjectId: userId, label: name };
  });
}

export function turnOffSecondStep(app: App, actor: Actor, userId: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = requireRecord(await findManagedUser(tx, userId));
    await deleteSecondStep(tx, userId);
    return { action: "users.secondStepOff", subjectId: userId, label: name };
  });
}

/** Takes an app's code or a recovery code, each only once. The tries are counted for the user, whatever the password. */
export async function passSecondStep(app: App, userId: number, code: string): Promise<void> {
  const allowances: Allowance[] = [
    [inAQuarter, String(userId)],
    [inADay, String(userId)],
  ];
  await spendAttempt(app, allowances);
  await app.db.write(async (tx) => {
    const row = await tx
      .selectFrom("secondSteps")
      .selectAll()
      .where("userId", "=", userId)
      .executeTakeFirst();
    if (!row) return;
    const secret = decrypt(app.secret, PURPOSE, row.secret);
    const period = secret === null ? null : periodOfCode(secret, code, app.now());
    const hashes = JSON.parse(row.recoveryHashes) as string[];
    const left = hashes.filter((hash) => hash !== recoveryHash(code));
    if (period === null ? left.length === hashes.length : period <= row.lastPeriod)
      throw new Refusal(t(period === null ? "admin:secondStep.wrong" : "admin:secondStep.used"), {
        field: "code",
      });
    await tx
      .updateTable("secondSteps")
      .set({ lastPeriod: period ?? row.lastPeriod, recoveryHashes: JSON.stringify(left) })
      .where("userId", "=", userId)
      .execute();
  });
  await refundAttempt(app, allowances);
}
