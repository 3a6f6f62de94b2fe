import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { mayRead } from "~/features/users/access";
import type { User } from "~/features/users/user";
import type { Notification, Notifications } from "./notification";
import { SOURCES, type Source } from "./sources.server";

const LISTED = 20;
/** Of each kind. The bell stops counting at 99, and the lists themselves keep everything that waits. */
const RECENT = 200;

export async function readNotifications(db: Reader, user: User): Promise<Notifications> {
  const sources = SOURCES.filter(({ pathOf }) => mayRead(user, pathOf({ id: 0, name: "" })));
  const parts = await Promise.all(sources.map((source) => readSource(db, user.id, source)));
  return {
    unseen: parts.reduce((sum, { unseen }) => sum + unseen, 0),
    latest: parts
      .flatMap(({ latest }) => latest)
      .toSorted((a, b) => Number(a.isSeen) - Number(b.isSeen) || b.id - a.id)
      .slice(0, LISTED),
  };
}

async function readSource(db: Reader, userId: number, source: Source): Promise<Notifications> {
  const marks = db.selectFrom("seenNotifications").select("activityId").where("userId", "=", userId);
  const through = await marks.where("andEarlier", "=", 1).orderBy("activityId", "desc").executeTakeFirst();
  const recent = db
    .selectFrom("activity")
    .select(["id", "at", "subjectId"])
    .where("action", "=", source.action)
    .orderBy("id", "desc")
    .limit(RECENT);
  const raised = db
    .selectFrom(recent.as("activity"))
    .innerJoin(source.subjects(db).as("subject"), "subject.id", "activity.subjectId")
    // Skip activity from before the user was created.
    .where("activity.at", ">=", db.selectFrom("users").select("createdAt").where("id", "=", userId));
  const isWaiting = sql<boolean>`(${source.isWaiting ?? sql`1`})`;
  const unseen = raised
    .where(isWaiting)
    .where("activity.id", ">", through?.activityId ?? 0)
    .where("activity.id", "not in", marks);

  const newest = async (query: typeof raised, isSeen: boolean): Promise<Notification[]> => {
    const rows = await query
      .select(["activity.id", "activity.at", "subject.id as subjectId", "subject.name"])
      .orderBy("activity.id", "desc")
      .limit(LISTED)
      .execute();
    return rows.map(({ id, at, subjectId, name }) => {
      return { id, kind: source.kind, at, name, to: source.pathOf({ id: subjectId, name }), isSeen };
    });
  };
  const seen = raised.where((eb) =>
    eb.or([
      eb("activity.id", "<=", through?.activityId ?? 0),
      eb("activity.id", "in", marks),
      eb.not(isWaiting),
    ]),
  );
  return {
    unseen: await countOf(unseen),
    latest: [...(await newest(unseen, false)), ...(await newest(seen, true))],
  };
}
