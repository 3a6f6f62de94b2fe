import { pruneBatches } from "~/features/import/undo/commands.server";
import { pruneOutbox } from "~/features/mail/maintenance.server";
import { pruneVisits } from "~/features/panel/statistics/save.server";
import { purgeBaskets } from "~/features/sales/basket/commands.server";
import { purgeOldData } from "~/features/sales/personal-data/retention.server";
import { purgeSessions } from "~/features/users/sessions.server";
import type { App } from "~/platform/app.server";
import { pruneSnapshots } from "~/platform/backup/snapshots.server";
import { isClockSteady } from "~/platform/clock.server";
import { sweepFiles } from "~/platform/files/sweeper.server";
import { logError } from "~/platform/log.server";

/** Everything that deletes by age. */
const PURGES = [
  pruneSnapshots,
  pruneOutbox,
  purgeBaskets,
  purgeSessions,
  pruneBatches,
  pruneVisits,
  purgeOldData,
  sweepFiles,
];

export async function purgeByAge(app: App): Promise<void> {
  if (!(await isClockSteady(app))) return;
  for (const purge of PURGES) await purge(app).catch(logError);
}
