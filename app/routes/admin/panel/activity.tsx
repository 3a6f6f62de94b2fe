import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { EntryList } from "~/features/panel/activity/entry-list";
import { AREAS, parseActivityFilter } from "~/features/panel/activity/filter";
import { listActivity, listUserOptions, type ActivityPage } from "~/features/panel/activity/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { QueryForm } from "~/ui/query-form";
import { Select, type SelectOption } from "~/ui/select";
import type { Route } from "./+types/activity";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(args: Route.LoaderArgs): Promise<ActivityPage & { users: SelectOption[] }> {
  const { app, session } = panel(args);
  return {
    ...(await listActivity(app.db.read, session.user, parseActivityFilter(args.url.searchParams))),
    users: await listUserOptions(app.db.read),
  };
}

export default function ActivityLog({
  loaderData: { entries, paging, users },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:activity.nav")} text={t("admin:activity.text")} />
      <Filters users={users} total={paging.total} />
      {entries.length > 0 ? (
        <div className="card px-4 py-1 sm:px-5">
          <EntryList entries={entries} formatTime={formatDateTime} />
        </div>
      ) : (
        <NoMatch title={t("admin:activity.noMatch")} to={href("/admin/activity")} />
      )}
      <Pagination paging={paging} />
    </>
  );
}

function Filters({ users, total }: { users: SelectOption[]; total: number }): ReactNode {
  const [query] = useSearchParams();
  const select = (name: "area" | "user", any: string, options: SelectOption[]): ReactNode => (
    <Select
      name={name}
      aria-label={t(`admin:activity.${name}`)}
      defaultValue={query.get(name) ?? ""}
      options={[{ value: "", label: any }, ...options]}
      className="max-sm:grow max-sm:basis-2/5 sm:w-52"
    />
  );
  return (
    <QueryForm
      action={href("/admin/activity")}
      query={query}
      className="mb-4 flex flex-wrap items-center gap-2"
    >
      {select(
        "area",
        t("admin:activity.anyArea"),
        AREAS.map((area) => ({ value: area, label: t(`admin:activity.areas.${area}`) })),
      )}
      {select("user", t("admin:activity.anyUser"), users)}
      <Button className="scripted:hidden">{t("apply")}</Button>
      <p className="ml-auto text-caption text-muted max-sm:scripted:w-full">
        {t("admin:activity.total", { total: formatNumber(total) })}
      </p>
    </QueryForm>
  );
}
