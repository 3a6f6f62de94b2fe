import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { textField } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { verifyPassword } from "./passwords.server";
import { findUserByEmail } from "./queries.server";
import type { Credentials } from "./schema.server";

/** The id of the user whom the credentials belong to. */
export function authenticate(app: App, url: URL, { email, password }: Credentials): Promise<number> {
  const strategy = new FormStrategy(async ({ form }) => {
    const user = await findUserByEmail(app.db.read, textField(form, "email"));
    const isRight = await verifyPassword(textField(form, "password"), user?.passwordHash);
    if (!user || !isRight) throw new Refusal(t("admin:signIn.wrong"));
    return user.id;
  });
  // The strategy would read the visitor's own request with no limit on its size.
  const checked = new Request(url, { method: "POST", body: new URLSearchParams({ email, password }) });
  return new Authenticator<number>().use(strategy, "password").authenticate("password", checked);
}
