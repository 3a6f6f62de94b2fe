import type { Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import type { Tables } from "@database/tables";
import { SECTION_NAMES } from "~/features/content/homepage/sections";
import { mayRead, mayWrite } from "~/features/users/access";
import type { User } from "~/features/users/user";
import { oneOf } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Area } from "./filter";
import { isKnownAction, topicOf } from "./topics.server";

type Row = Selectable<Tables["activity"]>;

export interface ActivityEntry {
  id: number;
  at: number;
  area: Area | null;
  sentence: string;
  who: string;
  /** Null when the record has been deleted. */
  to: string | null;
}

const SOURCES = ["panel", "visitor", "command", "setup", "sample", "schedule"] as const;

export async function toEntry(db: Reader, row: Row, reader: User): Promise<ActivityEntry> {
  return {
    id: row.id,
    at: row.at,
    area: topicOf(row.action)?.area ?? null,
    sentence: describeActivity(row),
    who:
      (await nameOfActor(db, row)) ||
      row.formerUserName ||
      t(`admin:activity.sources.${oneOf(SOURCES, row.source) ?? "schedule"}`),
    to: await pathOf(db, row, reader),
  };
}

function describeActivity({ action, subjectId, label }: Row): string {
  if (!isKnownAction(action)) return t("admin:activity.unknown", { action });
  const section = action.startsWith("sections.") && oneOf(SECTION_NAMES, label);
  const count = subjectId === null ? Number(label) : 1;
  return t(`admin:activity.actions.${action}`, {
    label: section ? t(`admin:homepage.sections.${section}`) : label,
    amount: count > 1 ? formatNumber(count) : t("admin:activity.one"),
  });
}

/** A visitor's name is read from their message or quote, so that erasing that also removes it from the log. */
async function nameOfActor(db: Reader, row: Row): Promise<string | undefined> {
  const { action, source, userId, subjectId } = row;
  const subject = topicOf(action)?.subject?.table;
  const isSender = source === "visitor" && !action.endsWith(".suspected");
  const [table, id] =
    isSender && (subject === "messages" || subject === "quotes")
      ? [subject, subjectId]
      : (["users", userId] as const);
  if (id === null) return undefined;
  return (await db.selectFrom(table).select("name").where("id", "=", id).executeTakeFirst())?.name;
}

async function pathOf(db: Reader, { action, subjectId }: Row, reader: User): Promise<string | null> {
  const { screen = null, subject } = topicOf(action) ?? {};
  if (/deleted$/i.test(action)) return null;
  if (!subject || subjectId === null) return screen;
  if (!(await hasRows(db.selectFrom(subject.table).where("id", "=", subjectId)))) return null;
  const path = subject.path(subjectId);
  return (subject.edits ? mayWrite : mayRead)(reader, path) ? path : screen;
}
