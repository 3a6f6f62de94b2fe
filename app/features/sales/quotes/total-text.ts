import { formatMoney } from "~/lib/money";
import type { Offer } from "./quote";
import { totalsOf } from "./totals";

export function totalText({ lines, discount, currency }: Offer): string {
  return formatMoney(totalsOf(lines, discount).totalKurus, currency);
}
