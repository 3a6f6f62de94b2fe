import { MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { RateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";

export type Allowance = [limit: RateLimit, key: string];

/**
 * Counts an attempt against every limit, or throws and counts none. Callers count before checking a password and
 * refund on success, so that parallel attempts cannot exceed a limit.
 */
export async function spendAttempt(app: App, allowances: Allowance[]): Promise<void> {
  for (const [index, [limit, key]] of allowances.entries()) {
    const waitMs = await limit(app, key);
    if (waitMs === 0) continue;
    await refundAttempt(app, allowances.slice(0, index + 1));
    throw new Refusal(t("admin:users.tooMany", { minutes: Math.ceil(waitMs / MINUTE) }), { status: 429 });
  }
}

export async function refundAttempt(app: App, allowances: Allowance[]): Promise<void> {
  for (const [limit, key] of allowances) await limit.refund(app, key);
}
