import type { Role } from "~/features/users/user";
import type { FormReply } from "~/lib/forms";
import type { StoredForm } from "~/platform/forms/submit.server";
import { addAccount, openTestApp } from "./app";
import { ADMIN } from "./command-line";
import { routeClient } from "./routes";

export async function signedIn(role: Role) {
  const { app, dataDir } = openTestApp();
  await addAccount(dataDir, ADMIN.email, role);
  const user = routeClient(app);
  await user.post("/admin/login", ADMIN);
  return { app, user };
}

function inputsOf(name: string, value: unknown): [string, string][] {
  if (Array.isArray(value))
    return value.flatMap((item, index) =>
      inputsOf(typeof item === "string" ? name : `${name}[${index}]`, item),
    );
  if (typeof value === "string") return [[name, value]];
  return Object.entries(value ?? {}).flatMap(([key, item]) => inputsOf(name ? `${name}.${key}` : key, item));
}

/** An editor whose loader gives `stored`. It posts all that it holds, and then holds what came back. */
export async function openEditor(user: ReturnType<typeof routeClient>, address: string) {
  const { baseline } = ((await user.get(address)).data as { stored: StoredForm }).stored;
  let values: Record<string, unknown> = { ...baseline.values, baseline: JSON.stringify(baseline) };
  return {
    values: () => values,
    /** Null leaves an input out. */
    async send(typed: Record<string, string | string[] | null> = {}) {
      const kept = inputsOf("", values).filter(([name]) => !(name in typed));
      const answer = await user.post(address, new URLSearchParams([...kept, ...inputsOf("", typed)]));
      const result = (answer.data as FormReply | undefined)?.result;
      values = result?.initialValue ?? values;
      return { ...answer, errors: result?.error ?? {} };
    },
  };
}
