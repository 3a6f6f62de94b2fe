import { countOf } from "@database/expressions";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { readRates } from "~/features/catalogue/products/rates.server";
import { englishSetting } from "~/features/settings/settings.server";
import type { ForeignCurrency } from "~/lib/currency";
import { formatRate, type Rate } from "~/lib/exchange";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { findDoubt, listedIn, listRateHistory } from "./queries.server";

export interface Confirmation {
  /** The id of the newest rate when it was previewed. Without it the rate is set whatever it was. */
  seen?: number;
  allowsLarge?: boolean;
}

/** Lira prices are derived from the rate, so this one row reprices every product that is listed in its currency. */
export function setRate(
  app: App,
  actor: Actor,
  currency: ForeignCurrency,
  rate: Pick<Rate, "value"> & Partial<Rate>,
  { seen, allowsLarge }: Confirmation = {},
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const [last] = await listRateHistory(change.tx, currency, 1);
    if (last?.value === rate.value && last.stepKurus === (rate.stepKurus ?? last.stepKurus)) return null;
    if (seen !== undefined && seen !== (last?.id ?? 0)) throw new Refusal(t("admin:rates.stale"));
    const doubt = await findDoubt(change.tx, currency, rate.value);
    if (doubt && !allowsLarge) throw new Refusal(doubt, { field: CONFIRMATION_FIELD });
    return { action: "rates.changed", label: await writeRate(change, currency, rate) };
  });
}

/** Brings back the rate before `id`, which must still be the newest. */
export function undoRate(app: App, actor: Actor, currency: ForeignCurrency, id: number): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const [last, before] = await listRateHistory(change.tx, currency, 2);
    if (last?.id !== id || !before) throw new Refusal(t("admin:rates.stale"));
    return { action: "rates.undone", label: await writeRate(change, currency, before) };
  });
}

/** Quotes keep the rates that they used, so they do not hold it back. */
export function removeRate(app: App, actor: Actor, currency: ForeignCurrency): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const total = await countOf(listedIn(tx, currency));
    if (total > 0) throw new Refusal(t("admin:rates.inUse", { total: formatNumber(total) }));
    if ((await englishSetting.read(tx)).value.currency === currency)
      throw new Refusal(t("admin:rates.usedInEnglish"));
    await tx.deleteFrom("rates").where("currency", "=", currency).execute();
    return { action: "rates.deleted", label: currency };
  });
}

/** Keeps the rounding unless one is given. Gives the activity's label. */
export async function writeRate(
  { tx, at }: Change,
  currency: ForeignCurrency,
  rate: Pick<Rate, "value"> & Partial<Rate>,
): Promise<string> {
  const old = (await readRates(tx))[currency];
  const { value, stepKurus = old?.stepKurus ?? 1 } = rate;
  await tx.insertInto("rates").values({ currency, value, stepKurus, at }).execute();
  return `${currency} ${[old?.value, value].flatMap((each) => (each ? formatRate(each) : [])).join(" → ")}`;
}
