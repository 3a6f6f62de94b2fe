import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import type { Person } from "./person.server";
import { findPersonalData } from "./queries.server";
import { countRecords } from "./records";
import { erasePerson } from "./writes.server";

/** Builds the export for the person: JSON with Turkish keys, so that it is also readable as text. */
export async function exportPersonalData(app: App, actor: Actor, person: Person): Promise<string> {
  const groups = await findPersonalData(app.db.read, person);
  const total = countRecords(groups, "erasable") + countRecords(groups, "kept");
  await app.changes.commit(actor, () =>
    Promise.resolve({ action: "personalData.exported", label: String(total) }),
  );
  const file = {
    [t(`admin:personalData.fields.${person.by === "email" ? "email" : "phone"}`)]: person.key,
    [t("admin:personalData.fields.date")]: formatDateTime(app.now()),
    ...Object.fromEntries(
      groups.map(({ title, records }) => [title, records.map(({ fields }) => Object.fromEntries(fields))]),
    ),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Returns how many records were erased. */
export async function erasePersonalData(app: App, actor: Actor, person: Person): Promise<number> {
  let erased = 0;
  await app.changes.commit(actor, async (change) => {
    erased = await erasePerson(change, app.secret, person);
    return erased > 0 ? { action: "personalData.erased", label: String(erased) } : null;
  });
  await removeLooseFiles(app);
  return erased;
}
