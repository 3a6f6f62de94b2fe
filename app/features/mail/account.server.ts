import { z } from "zod";
import { contactSetting } from "~/features/settings/settings.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { encryptCredential } from "~/platform/credentials.server";
import {
  emailRule,
  line,
  number,
  numberRule,
  requiredTextRule,
  textRule,
  verbatim,
} from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { mailAccountSetting, mailConfigOf, type MailAccount } from "~/platform/mail/account.server";
import { Refusal } from "~/platform/refusal";
import { tryMailServer } from "./commands.server";
import { resumeOutbox } from "./maintenance.server";
import { PROVIDERS, SUBMISSION_PORT } from "./providers";

export function accountForm(): FormDefinition<MailAccount> {
  const schema = z
    .object({
      provider: line().pipe(
        z.enum(
          PROVIDERS.map(({ name }) => name),
          t("admin:rules.required"),
        ),
      ),
      address: line().pipe(requiredTextRule(254)).pipe(emailRule()),
      host: line().pipe(textRule(253)),
      port: number(0).pipe(numberRule(1, 65_535, String).nullable()),
      user: line().pipe(textRule(254)),
      password: verbatim().pipe(textRule(500)),
    })
    .transform(({ provider, host, port, ...rest }) => {
      const preset = PROVIDERS.find(({ name }) => name === provider)?.host;
      return { ...rest, host: preset || host.toLowerCase(), port: (preset ? null : port) ?? SUBMISSION_PORT };
    })
    .refine(({ host }) => z.hostname().safeParse(host).success, {
      path: ["host"],
      error: t("admin:mail.account.badHost"),
    });
  return { schema, secretFields: ["password"] };
}

export async function accountFormValues(app: App): Promise<Record<string, string>> {
  const { account } = await mailAccountSetting.get(app);
  if (!account) return { address: (await contactSetting.get(app)).email, port: String(SUBMISSION_PORT) };
  const { address, host, port, user } = account;
  const preset = port === SUBMISSION_PORT && PROVIDERS.find((provider) => provider.host === host);
  return { provider: preset ? preset.name : "other", address, host, port: String(port), user };
}

/** Saves only an account through which a test mail has gone. `typed.password` is plain, and blank keeps the stored one. */
export async function saveMailAccount(
  app: App,
  actor: Actor,
  typed: MailAccount,
  testRecipient: string,
  signal?: AbortSignal,
): Promise<void> {
  if (app.config.mail) throw new Refusal(t("admin:mail.status.fixed"));
  const stored = (await mailAccountSetting.get(app)).account;
  // Never to another server, or whoever sits at an open panel could have the password sent to their own.
  const kept = stored?.host === typed.host && stored.port === typed.port ? stored.password : "";
  const account = { ...typed, password: typed.password ? encryptCredential(app, typed.password) : kept };
  const config = mailConfigOf(app, account);
  if (!config) throw new Refusal(t("admin:mail.account.retype"), { field: "password" });
  await tryMailServer(app, config, testRecipient, signal);
  await writeAccount(app, actor, account);
  await resumeOutbox(app);
}

export function removeMailAccount(app: App, actor: Actor): Promise<Activity> {
  return writeAccount(app, actor, null);
}

function writeAccount(app: App, actor: Actor, account: MailAccount | null): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await mailAccountSetting.write(change, { account });
    return { action: account ? "mail.connected" : "mail.disconnected", label: "" };
  });
}
