import type { Reader } from "@database/connection";
import type { NotificationKind } from "~/features/panel/notifications/notification";
import { SOURCES, type Source } from "~/features/panel/notifications/sources.server";
import { DAY, HOUR } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { PushMessage } from "./device";

const KINDS: NotificationKind[] = ["quote", "quoteChange", "quoteAccepted"];

// Both hold for each kind apart, so that a flood of requests cannot hide an acceptance.
const MAX_IN_AN_HOUR = 10;
const MAX_AT_ONCE = 3;

/** Something that a buyer did. */
export interface News {
  activityId: number;
  kind: NotificationKind;
  name: string;
  path: string;
  /** How many of its kind came before it in the same hour of the clock. */
  rank: number;
}

/** The last day's, oldest first. Anything older is not worth a notification. */
export async function readNews(db: Reader, now: number): Promise<News[]> {
  const since = Math.floor((now - DAY) / HOUR) * HOUR;
  const sources = SOURCES.filter(({ kind }) => KINDS.includes(kind));
  const news = await Promise.all(sources.map((source) => readKind(db, source, since)));
  return news.flat().sort((a, b) => a.activityId - b.activityId);
}

async function readKind(db: Reader, source: Source, since: number): Promise<News[]> {
  const ofKind = db.selectFrom("activity").where("action", "=", source.action);
  // The log has no index on time, so the day's start is found by walking back from its end.
  const older = await ofKind
    .select("id")
    .where("at", "<", since)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  const rows = await ofKind
    .innerJoin(source.subjects(db).as("subject"), "subject.id", "activity.subjectId")
    .select(["activity.id as activityId", "activity.at", "subject.id", "subject.name"])
    .where("activity.source", "=", "visitor")
    .where("activity.id", ">", older?.id ?? 0)
    .orderBy("activity.id")
    .execute();
  const counts = new Map<number, number>();
  return rows.map((row) => {
    const hour = Math.floor(row.at / HOUR);
    const rank = counts.get(hour) ?? 0;
    counts.set(hour, rank + 1);
    return { activityId: row.activityId, kind: source.kind, name: row.name, path: source.pathOf(row), rank };
  });
}

/** What to send for news that a device has not had. Too much of a kind becomes one summary. */
export function messagesFor(unsent: News[]): { activityId: number; message: PushMessage }[] {
  const due = unsent.filter(({ rank }) => rank <= MAX_IN_AN_HOUR);
  return due.flatMap((news) => {
    const { activityId, kind, name, path, rank } = news;
    const alike = due.filter((other) => other.kind === kind);
    const isBacklog = alike.length > MAX_AT_ONCE;
    if (isBacklog && news !== alike.at(-1)) return [];
    const content =
      isBacklog || rank === MAX_IN_AN_HOUR
        ? { body: t("admin:push.many"), path: href("/admin/quotes") }
        : { body: name, path };
    const title = t(`admin:live.notifications.kinds.${kind}`);
    return { activityId, message: { title, ...content, tag: String(activityId) } };
  });
}
