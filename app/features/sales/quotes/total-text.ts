import { formatLira } from "~/lib/money";
import type { Offer } from "./quote";
import { totalsOf } from "./totals";

export function totalText({ lines, discount }: Offer): string {
  return formatLira(totalsOf(lines, discount).totalKurus);
}
