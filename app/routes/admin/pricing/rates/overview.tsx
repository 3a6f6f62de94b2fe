import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { isStale } from "~/features/pricing/rates/bulletin.server";
import { summarizeRates, type RateSummary } from "~/features/pricing/rates/queries.server";
import { RateCard } from "~/features/pricing/rates/rate-card";
import { bankStateSetting, bankWatchSetting, type BankWatch } from "~/features/pricing/rates/settings.server";
import { driftText, listDrifts } from "~/features/pricing/rates/watch.server";
import { BelowListNotice } from "~/features/sales/quote-admin/below-list-notice";
import { listOffersBelowList } from "~/features/sales/quote-admin/below-list.server";
import { SettingCard } from "~/features/settings/setting-card";
import { panel } from "~/features/users/guard.server";
import { useIsAdmin } from "~/features/users/use-user";
import { formatLongDate, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";
import type { Route } from "./+types/overview";

interface Screen {
  rates: RateSummary[];
  watch: BankWatch;
  bankStatus: string;
  drifts: string[];
  belowList: number;
}

export async function loader(args: Route.LoaderArgs): Promise<Screen> {
  const { app } = panel(args);
  const db = app.db.read;
  const { bulletin, hasFailed } = (await bankStateSetting.read(db)).value;
  const status = [
    bulletin &&
      t(isStale(bulletin, app.now()) ? "admin:rates.bank.stale" : "admin:rates.bank.current", {
        date: formatLongDate(startOf(bulletin.day)),
      }),
    hasFailed && t("admin:rates.bank.failed"),
  ];
  return {
    rates: await summarizeRates(db),
    watch: await bankWatchSetting.get(app),
    bankStatus: status.filter(Boolean).join(" ") || t("admin:rates.bank.waiting"),
    belowList: (await listOffersBelowList(app)).length,
    drifts: (await listDrifts(db, app.now())).map(driftText),
  };
}

export default function Rates({ loaderData }: Route.ComponentProps): ReactNode {
  const { rates, watch, bankStatus, drifts, belowList } = loaderData;
  const isAdmin = useIsAdmin();
  return (
    <>
      <ScreenHeader title={t("admin:rates.title")} text={t("admin:rates.text")} />
      <BelowListNotice total={belowList} />
      <div className="space-y-4">
        {drifts.length > 0 && (
          <Callout tone="attention" title={t("admin:rates.bank.alert")}>
            {drifts.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </Callout>
        )}
        <div className="grid gap-4 md:grid-cols-3">
          {rates.map((rate) => (
            <RateCard key={rate.currency} {...rate} />
          ))}
        </div>
        <SettingCard
          title={t("admin:rates.bank.title")}
          text={t("admin:rates.bank.text")}
          editPath={isAdmin ? href("/admin/rates/bank") : null}
        >
          <p className="text-sm">
            {watch.isOn
              ? t(watch.isApplied ? "admin:rates.bank.applies" : "admin:rates.bank.warns", {
                  percent: formatNumber(watch.driftPercent),
                })
              : t("admin:rates.bank.off")}
          </p>
          {watch.isOn && <p className="mt-1 text-sm text-muted">{bankStatus}</p>}
        </SettingCard>
      </div>
      <Outlet />
    </>
  );
}
