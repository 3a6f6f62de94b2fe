import { z } from "zod";
import type { App } from "~/platform/app.server";
import { cachedUntilAnyChange } from "~/platform/cache.server";
import { decryptCredential } from "~/platform/credentials.server";
import { defineSetting } from "~/platform/settings.server";
import { smtpServer, type MailConfig } from "./config.server";

const account = z.object({
  address: z.string(),
  host: z.string(),
  port: z.number(),
  user: z.string(),
  /** Encrypted; blank for a server that asks for none. */
  password: z.string(),
});

export type MailAccount = z.infer<typeof account>;

export const mailAccountSetting = defineSetting(
  "mailAccount",
  z.object({ account: account.nullable().default(null) }),
);

/** The variables, or else the panel's account. Null while mail is off. */
export const findMailConfig = cachedUntilAnyChange(async (app): Promise<MailConfig | null> => {
  if (app.config.mail) return app.config.mail;
  const stored = (await mailAccountSetting.read(app.db.read)).value.account;
  return stored && mailConfigOf(app, stored);
});

export async function isMailOn(app: App): Promise<boolean> {
  return (await findMailConfig(app)) !== null;
}

/** Null when this server cannot read the password. */
export function mailConfigOf(
  app: App,
  { address, host, port, user, password }: MailAccount,
): MailConfig | null {
  const pass = password && decryptCredential(app, password);
  if (pass === null) return null;
  return {
    server: smtpServer(host, port, pass ? { user: user || address, pass } : undefined),
    from: { name: "", address },
  };
}
