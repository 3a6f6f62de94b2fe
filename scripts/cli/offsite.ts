import { existsSync } from "node:fs";
import path from "node:path";
import { runOffsite } from "~/features/panel/backup/offsite/runs.server";
import { offsiteSetting, repositoryOf } from "~/features/panel/backup/offsite/setting.server";
import { DAY, startOf, timestampOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { syncTree } from "~/platform/backup/disk.server";
import { DATABASE_FILE } from "~/platform/backup/layout.server";
import { fetchCopy } from "~/platform/backup/offsite.server";
import type { Repository } from "~/platform/backup/restic.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { withApp } from "./with-app";
export async function sendOffsite(app: App): Promise<void> {
  const failure = await runOffsite(app, { withCheck: false });
  if (failure) throw new Refusal(`No off-site copy was made. ${failure.detail}`);
  console.log("Sent a copy to the off-site store.");
}

/** restic's own variables win over the store that the site knows. */
export async function offsiteSource(day: string | undefined): Promise<(folder: string) => Promise<number>> {
  const repository = process.env.RESTIC_REPOSITORY ? process.env : await storedRepository();
  if (!repository)
    throw new Refusal(
      "Set RESTIC_REPOSITORY, RESTIC_PASSWORD and the AWS_ variables from the recovery sheet.",
    );
  return async (folder) => {
    const copiedAt = await fetchCopy(repository, folder, { before: day ? startOf(day) + DAY : undefined });
    syncTree(folder);
    console.log(`Fetched the copy of ${timestampOf(copiedAt)}.`);
    return copiedAt;
  };
}

async function storedRepository(): Promise<Repository | null> {
  if (!existsSync(path.join(readConfig().dataDir, DATABASE_FILE))) return null;
  return withApp(async (app) => {
    const { store } = (await offsiteSetting.read(app.db.read)).value;
    return store && repositoryOf(app, store);
  });
}
