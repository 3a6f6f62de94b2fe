import type { ReactNode } from "react";
import { FullBackupCard, SnapshotsCard } from "~/features/panel/backup/cards";
import { findFullBackupStatus, type FullBackupStatus } from "~/features/panel/backup/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { DAILY_SNAPSHOTS, listSnapshots, type Snapshot } from "~/platform/backup/snapshots.server";
import type { Route } from "./+types/overview";

interface Overview {
  full: FullBackupStatus;
  snapshots: Snapshot[];
  keptDays: number;
}

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Overview> {
  const { app } = panel(args);
  return {
    full: await findFullBackupStatus(app),
    snapshots: listSnapshots(app.config.dataDir),
    keptDays: DAILY_SNAPSHOTS,
  };
}

export default function Backups({
  loaderData: { full, snapshots, keptDays },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:backups.nav")} text={t("admin:backups.text")} />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <FullBackupCard {...full} />
        <SnapshotsCard snapshots={snapshots} keptDays={keptDays} />
      </div>
    </>
  );
}
