import { SIGNS, type Currency } from "./currency";
import { currentFormats } from "./language";
import { formatNumber } from "./numbers";

/** `₺3.485` and `€89,50`: hundredths only when there are some. */
export function formatMoney(hundredths: number, currency: Currency): string {
  return SIGNS[currency] + formatAmount(hundredths);
}

export type Money = (hundredths: number) => string;

export function formatterIn(currency: Currency): Money {
  return (hundredths) => formatMoney(hundredths, currency);
}

export function formatLira(kurus: number): string {
  return formatMoney(kurus, "TRY");
}

export function formatAmount(kurus: number): string {
  const lira = formatNumber(Math.trunc(kurus / 100));
  return kurus % 100 === 0 ? lira : lira + currentFormats().decimal + String(kurus % 100).padStart(2, "0");
}

export function toKurus(lira: number): number {
  // 1.005 * 100 is 100.49999…; dropping the binary noise first rounds it as a spreadsheet shows it.
  return Math.round(Number((lira * 100).toPrecision(15)));
}

/** Rounded half up to the kuruş. */
export function addVat(netKurus: number, vatPercent: number): number {
  return Math.round((netKurus * (100 + vatPercent)) / 100);
}

export function removeVat(grossKurus: number, vatPercent: number): number {
  return Math.round((grossKurus * 100) / (100 + vatPercent));
}

/** As in "Fiyat (€)". */
export function withSign(label: string, currency: Currency): string {
  return `${label} (${SIGNS[currency]})`;
}
