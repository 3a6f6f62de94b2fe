import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { OffsiteCard } from "~/features/panel/backup/offsite/offsite-card";
import { findOffsiteStatus, type OffsiteStatus } from "~/features/panel/backup/offsite/queries.server";
import { findFullBackupStatus, type FullBackupStatus } from "~/features/panel/backup/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { SettingCard, SettingValues } from "~/features/settings/setting-card";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { hasRestic } from "~/platform/backup/restic.server";
import { DAILY_SNAPSHOTS, listSnapshots, type Snapshot } from "~/platform/backup/snapshots.server";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import type { Route } from "./+types/overview";

interface Overview {
  full: FullBackupStatus;
  offsite: OffsiteStatus | null;
  hasRestic: boolean;
  snapshots: Snapshot[];
  keptDays: number;
}

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<Overview> {
  const { app, session } = panel(args);
  const offsite = await findOffsiteStatus(app, session.user.id);
  return {
    offsite,
    hasRestic: offsite !== null || (await hasRestic()),
    full: await findFullBackupStatus(app),
    snapshots: listSnapshots(app.config.dataDir),
    keptDays: DAILY_SNAPSHOTS,
  };
}

export default function Backups({
  loaderData: { full, snapshots, keptDays, offsite, hasRestic: isInstalled },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:backups.nav")} text={t("admin:backups.text")} />
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <OffsiteCard status={offsite} hasRestic={isInstalled} />
        <FullBackupCard {...full} />
        <SnapshotsCard snapshots={snapshots} keptDays={keptDays} />
      </div>
      <Outlet />
    </>
  );
}

function FullBackupCard({ lastAt, isOverdue }: FullBackupStatus): ReactNode {
  const last = (
    <span className="flex flex-wrap items-center gap-2">
      {lastAt === null ? t("admin:backups.never") : formatDateTime(lastAt)}
      {isOverdue && <Badge tone="accent">{t("admin:backups.full.overdue")}</Badge>}
    </span>
  );
  return (
    <SettingCard title={t("admin:backups.full.title")} text={t("admin:backups.full.text")} editPath={null}>
      <SettingValues values={[[t("admin:backups.full.last"), last]]} />
      <p className="mt-4 text-sm">{t("admin:backups.full.advice")}</p>
      <form method="post" action={href("/admin/backups/download")} className="mt-4">
        <Button className="max-sm:w-full">
          <Download size={18} />
          {t("admin:backups.full.download")}
        </Button>
      </form>
      <p className="mt-4 text-caption text-muted">{t("admin:backups.restoring")}</p>
    </SettingCard>
  );
}

function SnapshotsCard({ snapshots, keptDays }: { snapshots: Snapshot[]; keptDays: number }): ReactNode {
  const [newest] = snapshots;
  return (
    <SettingCard
      title={t("admin:backups.snapshots.title")}
      text={t("admin:backups.snapshots.text", { days: keptDays })}
      editPath={null}
    >
      <SettingValues
        values={[
          [t("admin:backups.snapshots.last"), newest ? formatDateTime(newest.at) : t("admin:backups.never")],
        ]}
      />
      <p className="mt-4 text-sm">{t("admin:backups.snapshots.advice")}</p>
      {newest && (
        <ul aria-label={t("admin:backups.snapshots.list")} className="mt-4 divide-y border-t text-sm">
          {snapshots.map(({ name, kind, bytes }) => (
            <li key={name} className="flex items-center justify-between gap-4 py-2.5 last:pb-0">
              <span className="min-w-0">
                <span className="block tabular-nums">{name}</span>
                <span className="block text-caption text-muted">{t(`admin:backups.snapshots.${kind}`)}</span>
              </span>
              <span className="shrink-0 text-muted tabular-nums">
                {t("admin:backups.snapshots.size", {
                  megabytes: formatNumber(Math.ceil(bytes / 100_000) / 10),
                })}
              </span>
            </li>
          ))}
        </ul>
      )}
    </SettingCard>
  );
}
