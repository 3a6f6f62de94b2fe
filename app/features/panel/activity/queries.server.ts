import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { User } from "~/features/users/user";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { topicOfAction } from "~/platform/private-actions.server";
import type { SelectOption } from "~/ui/select";
import { toEntry, type ActivityEntry } from "./entries.server";
import { areasFor, type ActivityFilter } from "./filter";
import { actionsIn, mayHearOf } from "./topics.server";

const RECENT_COUNT = 4;

export interface ActivityPage {
  entries: ActivityEntry[];
  paging: Paging;
}

/** The newest entries that this user may see. Spam is left out, so that it cannot crowd out the rest. */
export async function listRecentActivity(db: Reader, reader: User): Promise<ActivityEntry[]> {
  const actions = actionsIn(areasFor(reader)).filter(
    (action) => !action.endsWith(".suspected") && mayHearOf(reader, topicOfAction(action)),
  );
  const rows = await db
    .selectFrom("activity")
    .selectAll()
    // The unary plus stops SQLite from using the index on `action`. Scanning from the newest row is faster.
    .where(sql<string>`+action`, "in", actions)
    .orderBy("id", "desc")
    .limit(RECENT_COUNT)
    .execute();
  return Promise.all(rows.map((row) => toEntry(db, row, reader)));
}

/** The full log, for admins only. */
export async function listActivity(
  db: Reader,
  reader: User,
  { area, userId, page }: ActivityFilter,
): Promise<ActivityPage> {
  let matching = db.selectFrom("activity");
  if (area) matching = matching.where("action", "in", actionsIn([area]));
  if (userId) matching = matching.where("userId", "=", userId);
  const paging = pagingFor(page, await countOf(matching));
  const rows = await matching
    .selectAll()
    .orderBy("id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  return { paging, entries: await Promise.all(rows.map((row) => toEntry(db, row, reader))) };
}

export async function listUserOptions(db: Reader): Promise<SelectOption[]> {
  const users = await db.selectFrom("users").select(["id", "name"]).execute();
  return users
    .sort((a, b) => a.name.localeCompare(b.name, DEFAULT_LANGUAGE))
    .map(({ id, name }) => ({ value: String(id), label: name }));
}
