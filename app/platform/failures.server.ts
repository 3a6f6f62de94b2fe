import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";
import { diskFaultOf } from "./disk.server";
import { logError } from "./log.server";
import { Refusal } from "./refusal";

/**
 * What to tell the person whose write threw `error`. Anything but a refusal is logged, and is told as `fallback`
 * unless the disk caused it.
 */
export function explainFailure(
  error: unknown,
  fallback: string,
  audience: "admin" | "site" = "admin",
): Refusal {
  if (error instanceof Refusal) return error;
  logError(error);
  const fault = diskFaultOf(error);
  return fault
    ? new Refusal(t(`${audience}:disk.${fault}`), { status: 507 })
    : new Refusal(fallback, { status: 500 });
}

/** For a write with no form and no toast to answer in: the error screen names a disk fault. Use it in `catch`. */
export function throwExplained(error: unknown): never {
  const fault = diskFaultOf(error);
  if (!fault) throw error;
  logError(error);
  throw refusedRequest(507, t(`errors.disk.${fault}`));
}
