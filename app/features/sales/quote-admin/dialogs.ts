import type { ShouldRevalidateFunctionArgs } from "react-router";
import { paramsChanged } from "~/lib/revalidation";

/** A form keeps what it showed through live updates, and reloads once it has been refused as stale. */
export function whenStale(args: ShouldRevalidateFunctionArgs): boolean {
  return paramsChanged(args) || args.actionStatus === 409;
}
