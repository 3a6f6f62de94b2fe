import type { ReactNode } from "react";
import { Link } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { Ranking, ViewsChart } from "~/features/panel/statistics/charts";
import { deleteSynonym, saveSynonym } from "~/features/panel/statistics/commands.server";
import { EmptySearches } from "~/features/panel/statistics/empty-searches";
import { PERIODS, readStatistics, type Statistics } from "~/features/panel/statistics/queries.server";
import { saveVisits } from "~/features/panel/statistics/save.server";
import { SettingCard } from "~/features/settings/setting-card";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { logError } from "~/platform/log.server";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { StatCards } from "~/ui/panel/stat-cards";
import type { Route } from "./+types/statistics";

export async function loader(args: Route.LoaderArgs): Promise<Statistics & { periods: readonly number[] }> {
  const { app } = panel(args);
  // Without this the last ten seconds would be missing. A full disk must not close the screen.
  await saveVisits(app).catch(logError);
  const period = PERIODS.find((days) => String(days) === args.url.searchParams.get("days")) ?? 30;
  return { ...(await readStatistics(app, period)), periods: PERIODS };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const text = (name: string): string => cleanLine(textField(fields, name));
  const toast = await attempt(t("admin:failed"), async () => {
    await (fields.has("remove")
      ? deleteSynonym(app, actor, text("remove"))
      : saveSynonym(app, actor, text("typed"), text("meaning")));
    return success(t(fields.has("remove") ? "admin:statistics.removed" : "admin:statistics.saved"));
  });
  return redirectToList(args, "/admin/statistics", toast);
}

export default function StatisticsScreen({ loaderData }: Route.ComponentProps): ReactNode {
  const { days, periods, visits, requests, sources, viewed, asked } = loaderData;
  const card = (
    name: "views" | "sources" | "viewed" | "asked" | "searches",
    children: ReactNode,
  ): ReactNode => (
    <SettingCard
      title={t(`admin:statistics.cards.${name}.title`)}
      text={t(`admin:statistics.cards.${name}.text`)}
      editPath={null}
      className={name === "views" ? "lg:col-span-2" : undefined}
    >
      {children}
    </SettingCard>
  );
  return (
    <>
      <ScreenHeader title={t("admin:statistics.title")} text={t("admin:statistics.text")} />
      <nav aria-label={t("admin:statistics.period")} className="mb-4 flex flex-wrap gap-2">
        {periods.map((total) => (
          <Link
            key={total}
            to={`${href("/admin/statistics")}?days=${total}`}
            aria-current={total === days.length || undefined}
            className="chip aria-[current]:border-ink aria-[current]:font-semibold"
          >
            {t("admin:statistics.lastDays", { total })}
          </Link>
        ))}
      </nav>
      <StatCards
        stats={[
          { label: t("admin:statistics.visits"), value: formatNumber(visits) },
          {
            label: t("admin:statistics.views"),
            value: formatNumber(days.reduce((sum, { total }) => sum + total, 0)),
          },
          { label: t("admin:statistics.requests"), value: formatNumber(requests) },
        ]}
      />
      <div className="grid items-start gap-4 lg:grid-cols-2">
        {card("views", <ViewsChart days={days} />)}
        {card("viewed", <Ranking rows={viewed} />)}
        {card("asked", <Ranking rows={asked} />)}
        {card(
          "sources",
          <Ranking
            rows={sources.map((source) => ({
              ...source,
              label: source.label || t("admin:statistics.direct"),
            }))}
          />,
        )}
        {card("searches", <EmptySearches {...loaderData} />)}
      </div>
    </>
  );
}
