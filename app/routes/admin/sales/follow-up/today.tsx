import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { ErrandGroup } from "~/features/sales/follow-up/errand-list";
import { LogList } from "~/features/sales/follow-up/log-list";
import { readToday, type Today } from "~/features/sales/follow-up/today.server";
import { panel } from "~/features/users/guard.server";
import { formatLongDate, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/today";

export function loader(args: Route.LoaderArgs): Promise<Today> {
  const { app, session } = panel(args);
  return readToday(app, session.user, args.url);
}

export default function TodayScreen({ loaderData }: Route.ComponentProps): ReactNode {
  const { day, groups, paging, isOwn, done } = loaderData;
  const pathOf = (own: boolean | null): string => href("/admin/today") + (own ? "?own=1" : "");
  return (
    // Room below, so that a toast does not cover the last row's undo.
    <div className="max-w-5xl pb-20">
      {paging && <UpLink to={pathOf(isOwn)} label={t("admin:followUp.today.title")} />}
      <ScreenHeader title={t("admin:followUp.today.title")} text={formatLongDate(startOf(day))}>
        {isOwn !== null && (
          <nav aria-label={t("admin:quotes.fields.assignee")} className="flex gap-2">
            {[false, true].map((own) => (
              <Link
                key={String(own)}
                to={pathOf(own)}
                aria-current={own === isOwn ? "true" : undefined}
                className="chip aria-[current]:border-ink aria-[current]:font-semibold"
              >
                {t(`admin:followUp.today.${own ? "own" : "everyone"}`)}
              </Link>
            ))}
          </nav>
        )}
      </ScreenHeader>
      <div className="space-y-4">
        {groups.length === 0 && (
          <EmptyState
            icon={CircleCheck}
            title={t("admin:followUp.today.empty")}
            text={t("admin:followUp.today.emptyText")}
          />
        )}
        {groups.map((group) => (
          <ErrandGroup key={group.topic} {...group} isWhole={paging !== null} />
        ))}
        {done.length > 0 && (
          <section className="card p-4 pb-2 sm:px-6">
            <h2 className="font-semibold">{t("admin:followUp.today.done")}</h2>
            <LogList entries={done} isToday />
          </section>
        )}
      </div>
      {paging && <Pagination paging={paging} />}
      <Outlet />
    </div>
  );
}
