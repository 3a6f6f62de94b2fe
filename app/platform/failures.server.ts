import { refusedRequest } from "~/lib/errors";
import { t } from "~/locales/translate";
import { diskFaultOf } from "./disk.server";
import { logError } from "./log.server";
import { Refusal } from "./refusal";

/**
 * The user-facing message for a failed write. Any error but a `Refusal` is logged and shown as `fallback`, unless it
 * is a disk fault.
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

/**
 * Rethrows from a write that has no form or toast, so that the error boundary can name a disk fault. Use it in
 * `catch`.
 */
export function throwExplained(error: unknown): never {
  const fault = diskFaultOf(error);
  if (!fault) throw error;
  logError(error);
  throw refusedRequest(507, t(`errors.disk.${fault}`));
}
