import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { Person } from "./person.server";
import type { PersonalRecord } from "./records";

const ALIASES_A_TURN = 20;

/** A place where personal data is kept. It either erases its records, or says why they stay. */
export type Store = {
  title: () => string;
  find: (db: Reader, person: Person) => Promise<PersonalRecord[]>;
} & ({ erase: (change: Change, ids: number[]) => Promise<unknown> } | { keptBecause: () => string });

/** For a table with the columns `email`, `phoneKey` and `name`. */
export function columnsOf({ by, key, onlyName }: Person): Partial<Record<Person["by"] | "name", string>> {
  return onlyName === undefined ? { [by]: key } : { [by]: key, email: "", name: onlyName };
}

export async function findRecords(db: Reader, store: Store, aliases: Person[]): Promise<PersonalRecord[]> {
  const records = new Map<number, PersonalRecord>();
  for (const [nth, alias] of aliases.entries()) {
    if (nth % ALIASES_A_TURN === ALIASES_A_TURN - 1) await nextTurn();
    for (const record of await store.find(db, alias)) records.set(record.id, record);
  }
  return [...records.values()];
}

type Label = keyof typeof import("~/locales/tr/admin/sales/personal-data").personalData.fields;

export function labelled(values: Partial<Record<Label, string | null>>): PersonalRecord["fields"] {
  return Object.entries(values).flatMap(([name, value]): PersonalRecord["fields"] =>
    value ? [[t(`admin:personalData.fields.${name as Label}`), value]] : [],
  );
}
