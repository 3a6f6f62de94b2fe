import path from "node:path";
import { carryOverWithdrawals } from "~/features/sales/newsletter/carry-over.server";
import { listConsents } from "~/features/sales/newsletter/queries.server";
import { fingerprintOf, repeatErasures } from "~/features/sales/personal-data/writes.server";
import { SECRET_FILE } from "~/platform/backup/layout.server";
import { restoreSite, type Restored, type RestoreOptions } from "~/platform/backup/restore.server";
import type { Change } from "~/platform/changes.server";
import { mailAccountSetting } from "~/platform/mail/account.server";
import { lastOrigin } from "~/platform/mail/origin.server";
import { readSecret } from "~/platform/secret.server";
import { offsiteSetting } from "./offsite/setting.server";
import { backupSetting } from "./queries.server";
import { readReplaced, type Replaced } from "./replaced.server";

export interface Carried {
  unsubscribed: number;
  erased: number;
}

/** Restores a backup, then reapplies later unsubscribes and erasures. `carried` is null when those could not be read. */
export async function restoreBackup(
  dataDir: string,
  file: string,
  options: Omit<RestoreOptions, "amend">,
): Promise<Restored & { carried: Carried | null }> {
  let carried: Carried | null = null;
  const restored = await restoreSite(dataDir, file, {
    ...options,
    async amend(change, archivedAt) {
      const replaced = readReplaced(dataDir);
      await carryOverSettings(change, replaced, archivedAt, options.fetch !== undefined);
      carried = replaced && (await carryOverConsents(change, replaced, dataDir));
    },
  });
  return { ...restored, carried };
}

async function carryOverSettings(
  change: Change,
  replaced: Replaced | null,
  archivedAt: number | null,
  isOffsite: boolean,
): Promise<void> {
  const carry = async (name: string): Promise<void> => {
    const row = replaced?.settings.find((setting) => setting.name === name);
    if (row)
      await change.tx
        .replaceInto("settings")
        .values({ ...row, isSample: 0 })
        .execute();
  };
  // The backup may come from another server, so drop its origin. Keep this site's, or else wait for a sign-in to set
  // one.
  await lastOrigin.write(change, { origin: null });
  await carry(lastOrigin.name);
  // They belong to this server, as its variables do.
  for (const { name } of [mailAccountSetting, offsiteSetting]) await carry(name);
  // A backup is recorded after its archive is complete, so the archive lacks its own date.
  if (archivedAt === null) await carry(backupSetting.name);
  else if (!isOffsite) await backupSetting.write(change, { lastAt: archivedAt });
}

async function carryOverConsents(
  change: Change,
  replaced: Replaced,
  dataDir: string,
): Promise<Carried | null> {
  const consents = replaced.consents.filter(({ isSample }) => !isSample);
  const byErasure = [];
  for (const consent of consents.filter(({ source }) => source === "erasure")) {
    const own = await listConsents(change.tx, consent.email);
    if (own.every(({ at }) => at < consent.at)) byErasure.push(consent);
  }
  const unsubscribed = await carryOverWithdrawals(change, consents);
  if (replaced.erasures.length + byErasure.length === 0) return { unsubscribed, erased: 0 };

  const secret = secretOf(dataDir);
  if (!secret) return null;
  // 0.1.0 recorded a subscriber's erasure only in `consents`.
  const implied = byErasure.map(({ email, at }) => ({
    fingerprint: fingerprintOf(secret, { by: "email", key: email }),
    at,
  }));
  return { unsubscribed, erased: await repeatErasures(change, secret, [...replaced.erasures, ...implied]) };
}

/** A lost or damaged secret may be the very reason for the restore. */
function secretOf(dataDir: string): Buffer | null {
  try {
    return readSecret(path.join(dataDir, SECRET_FILE));
  } catch {
    return null;
  }
}
