import { text } from "node:stream/consumers";
import askPassword from "@inquirer/password";
import { createUser, resetPassword } from "~/features/users/commands.server";
import { findUserByEmail } from "~/features/users/queries.server";
import { accountRules } from "~/features/users/schema.server";
import { turnOffSecondStep } from "~/features/users/second-step/commands.server";
import { findSecondStep } from "~/features/users/second-step/queries.server";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, type Role } from "~/features/users/user";
import { cleanLine } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { requireSite } from "~/platform/backup/layout.server";
import { readConfig } from "~/platform/config.server";
import { Refusal } from "~/platform/refusal";
import { withApp } from "./with-app";

export function createAdmin(options: { email: string; name: string; role: Role }): Promise<void> {
  return withApp(async (app) => {
    const rules = accountRules();
    const email = rules.email.safeParse(options.email).data;
    const name = rules.name.safeParse(cleanLine(options.name)).data;
    if (!email) throw new Refusal(`--email "${options.email}" is not an e-mail address.`);
    if (!name) throw new Refusal(`--name is ${options.name.trim() ? "too long" : "empty"}.`);
    if (await findUserByEmail(app.db.read, email)) {
      throw new Refusal(
        `A user with the address ${email} already exists. To change the password, use reset-password.`,
      );
    }
    await createUser(
      app,
      { source: "command" },
      { email, name, password: await readPassword() },
      options.role,
    );
    console.log(`Created ${options.role} ${email}.`);
  });
}

export function resetSecondStep({ email }: { email: string }): Promise<void> {
  return withUser(email, async (app, user) => {
    if (!(await findSecondStep(app.db.read, user.id))) throw new Refusal(`${email} has no second step.`);
    await turnOffSecondStep(app, { source: "command" }, user.id);
    console.log(`${email} now signs in with the password alone.`);
  });
}

export function resetAdminPassword({ email }: { email: string }): Promise<void> {
  return withUser(email, async (app, user) => {
    await resetPassword(app, { source: "command" }, user.id, await readPassword());
    console.log(`Changed the password of ${email} and ended that user's sessions.`);
    if (!user.active) {
      console.log(
        "This user is deactivated. An admin can reactivate them at /admin/users; `vitrin admin create` adds an admin.",
      );
    }
  });
}

function withUser(
  email: string,
  work: (app: App, user: { id: number; active: number }) => Promise<void>,
): Promise<void> {
  requireSite(readConfig().dataDir);
  return withApp(async (app) => {
    const user = await findUserByEmail(app.db.read, email);
    if (!user) throw new Refusal(`No user has the address ${email}.`);
    await work(app, user);
  });
}

async function readPassword(): Promise<string> {
  const password = process.stdin.isTTY
    ? await promptTwice()
    : (await text(process.stdin)).replace(/\r?\n[^]*/, "");
  if (!accountRules().password.safeParse(password).success) {
    throw new Refusal(`The password must have ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`);
  }
  return password;
}

async function promptTwice(): Promise<string> {
  const ask = (message: string): Promise<string> =>
    askPassword({ message, mask: true }).catch(() => Promise.reject(new Refusal("Cancelled.")));
  const password = await ask("Password:");
  if (password !== (await ask("Password again:"))) throw new Refusal("The two passwords differ.");
  return password;
}
