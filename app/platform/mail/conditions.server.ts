import type { Reader } from "@database/connection";

/** A check that must still pass when a queued mail is sent. Its input must be JSON-serialisable. */
export interface Condition {
  name: string;
  input: unknown;
}

type Check<Input> = (db: Reader, input: Input, now: number) => Promise<boolean>;

const checks = new Map<string, Check<never>>();

/** For a mail's `onlyIf`. Queued mail stores the name. `server/jobs.ts` must import the module that calls this. */
export function defineCondition<Input>(name: string, check: Check<Input>): (input: Input) => Condition {
  checks.set(name, check);
  return (input) => ({ name, input });
}

export async function allHold(db: Reader, conditions: Condition[], now: number): Promise<boolean> {
  for (const { name, input } of conditions) {
    const check = checks.get(name);
    if (!check) throw new Error(`No loaded module defines the mail condition "${name}".`);
    if (!(await check(db, input as never, now))) return false;
  }
  return true;
}
