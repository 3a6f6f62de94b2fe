import type { ReactNode } from "react";
import { Link } from "react-router";
import type { ActivityEntry } from "~/features/panel/activity/entries.server";
import { EntryList } from "~/features/panel/activity/entry-list";
import { formatAgo } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { useServerClock } from "~/ui/use-server-clock";
import { Widget } from "./widget";

export function RecentActivity({
  entries,
  loadedAt,
  isAdmin,
}: {
  entries: ActivityEntry[];
  loadedAt: number;
  isAdmin: boolean;
}): ReactNode {
  const now = useServerClock(loadedAt);
  return (
    <Widget
      title={t("admin:dashboard.recent.title")}
      note={
        isAdmin && (
          <Link to={href("/admin/activity")} className="link py-3">
            {t("admin:dashboard.recent.all")}
          </Link>
        )
      }
    >
      {entries.length > 0 ? (
        <EntryList
          entries={entries}
          formatTime={(at) => formatAgo(at, now) ?? t("admin:dashboard.recent.justNow")}
        />
      ) : (
        <p className="text-sm text-muted">{t("admin:activity.empty")}</p>
      )}
    </Widget>
  );
}
