import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { HOUR, MINUTE } from "~/lib/dates";
import { normalizeEmail } from "~/lib/email";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { textField } from "~/platform/forms/body.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { refundAttempt, spendAttempt, type Allowance } from "./allowances.server";
import { findDeviceToken } from "./devices.server";
import { verifyPassword } from "./passwords.server";
import { findUserByEmail, type Login } from "./queries.server";
import type { Credentials } from "./schema.server";

export interface Caller {
  url: URL;
  network: string;
  deviceTokens: string[];
}

const perDevice = defineRateLimit(5, 15 * MINUTE);
const perAccountAndNetwork = defineRateLimit(5, 15 * MINUTE);
const perNetwork = defineRateLimit(20, 15 * MINUTE);
// Higher than two networks can use up in an hour, so that one attacker cannot lock the owner out of a new device.
const perAccount = defineRateLimit(60, HOUR);

/** Returns the user with these credentials. Unknown addresses get the same errors and rate limits. */
export function authenticate(app: App, caller: Caller, { email, password }: Credentials): Promise<Login> {
  const strategy = new FormStrategy(async ({ form }) => {
    const user = await findUserByEmail(app.db.read, textField(form, "email"));
    const allowances = allowancesOf(app, caller, email, user?.passwordHash ?? "");
    await spendAttempt(app, allowances);
    const isRight = await verifyPassword(textField(form, "password"), user?.passwordHash);
    if (!user || !isRight) throw new Refusal(t("admin:signIn.wrong"));
    await refundAttempt(app, allowances);
    return user;
  });
  // Pass a new request, because the strategy would read the original body with no size limit.
  const checked = new Request(caller.url, { method: "POST", body: new URLSearchParams({ email, password }) });
  return new Authenticator<Login>().use(strategy, "password").authenticate("password", checked);
}

function allowancesOf(app: App, caller: Caller, email: string, passwordHash: string): Allowance[] {
  const device = findDeviceToken(app, caller.deviceTokens, passwordHash);
  if (device) return [[perDevice, device]];
  // With the hash in the key, a new password starts the count again, even one set by another process.
  const account = `${normalizeEmail(email)} ${passwordHash}`;
  return [
    [perAccountAndNetwork, `${caller.network} ${account}`],
    [perNetwork, caller.network],
    [perAccount, account],
  ];
}
