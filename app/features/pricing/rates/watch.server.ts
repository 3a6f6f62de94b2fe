import type { Reader } from "@database/connection";
import { readRates } from "~/features/catalogue/products/rates.server";
import { alertOwner } from "~/features/mail/alerts.server";
import { FOREIGN_CURRENCIES, type ForeignCurrency } from "~/lib/currency";
import { dayOf, HOUR } from "~/lib/dates";
import { formatRate } from "~/lib/exchange";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { log } from "~/platform/log.server";
import { fetchBulletin, isStale } from "./bulletin.server";
import { writeRate } from "./commands.server";
import { JUMP_PERCENT, percentBetween } from "./rate";
import { bankStateSetting, bankWatchSetting } from "./settings.server";

export interface Drift {
  currency: ForeignCurrency;
  listValue: number;
  bankValue: number;
}

/** The list rates that are further from a current bulletin than the owner allows. */
export async function listDrifts(db: Reader, now: number): Promise<Drift[]> {
  const { isOn, driftPercent } = (await bankWatchSetting.read(db)).value;
  const bulletin = isOn ? (await bankStateSetting.read(db)).value.bulletin : null;
  if (!bulletin || isStale(bulletin, now)) return [];
  const rates = await readRates(db);
  return FOREIGN_CURRENCIES.flatMap((currency) => {
    const drift = { currency, listValue: rates[currency]?.value ?? 0, bankValue: bulletin.values[currency] };
    return drift.listValue > 0 && exceeds(drift, driftPercent) ? drift : [];
  });
}

export function driftText({ currency, listValue, bankValue }: Drift): string {
  return t(bankValue > listValue ? "admin:rates.bank.below" : "admin:rates.bank.above", {
    name: t(`admin:rates.names.${currency}`),
    percent: formatNumber(Math.abs(percentBetween(listValue, bankValue))),
    list: formatRate(listValue),
    bank: formatRate(bankValue),
  });
}

/** The server's job. It asks the bank once an hour at most, and never while the owner has not turned it on. */
export async function watchBankRates(app: App, signal: AbortSignal): Promise<void> {
  if (!(await bankWatchSetting.get(app)).isOn) return;
  const { triedAt } = (await bankStateSetting.read(app.db.read)).value;
  if (Math.abs(app.now() - triedAt) < HOUR) return;
  const fetched = await fetchBulletin(app.config.bankRatesUrl, signal).catch((error: unknown) => {
    log.warn(
      `The central bank's rates could not be read: ${error instanceof Error ? error.message : String(error)}`,
    );
    return null;
  });
  if (signal.aborted) return;
  await app.changes.commit({ source: "schedule" }, async (change) => {
    const stored = (await bankStateSetting.read(change.tx)).value;
    const isNewest =
      fetched !== null && fetched.day <= dayOf(change.at) && fetched.day >= (stored.bulletin?.day ?? "");
    const state = {
      ...stored,
      bulletin: isNewest ? fetched : stored.bulletin,
      triedAt: change.at,
      hasFailed: !isNewest,
    };
    await bankStateSetting.write(change, state);
    const day = state.bulletin?.day ?? "";
    const isDue =
      (await bankWatchSetting.read(change.tx)).value.isApplied && isNewest && day !== state.appliedDay;
    const drifts = await listDrifts(change.tx, change.at);
    const applied = isDue ? drifts.filter((drift) => !exceeds(drift, JUMP_PERCENT)) : [];
    const left = drifts.filter((drift) => !applied.includes(drift));
    await alertAbout(
      app,
      change,
      left.filter(({ currency }) => !state.alerted.includes(currency)),
    );
    await bankStateSetting.write(change, {
      ...state,
      appliedDay: isDue ? day : state.appliedDay,
      alerted: left.map(({ currency }) => currency),
    });
    const labels = [];
    for (const { currency, bankValue } of applied)
      labels.push(await writeRate(change, currency, { value: bankValue }));
    return labels.length > 0 ? { action: "rates.changed" as const, label: labels.join(", ") } : null;
  });
}

async function alertAbout(app: App, change: Change, drifts: Drift[]): Promise<void> {
  if (drifts.length === 0) return;
  await alertOwner(app, change, () => ({
    subject: t("admin:rates.bank.alert"),
    paragraphs: [...drifts.map(driftText), t("admin:rates.bank.unchanged")],
    link: { label: t("admin:rates.title"), path: href("/admin/rates") },
  }));
}

function exceeds({ listValue, bankValue }: Drift, percent: number): boolean {
  return Math.abs(bankValue - listValue) * 100 > listValue * percent;
}
