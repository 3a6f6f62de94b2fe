import { AsyncResource } from "node:async_hooks";
import type { Database, Writer } from "@database/connection";
import { flag, type Flag } from "@database/tables";
import type { TextKey } from "~/locales/translate";
import type { App } from "./app.server";
import { logError } from "./log.server";
import { isPrivateAction, topicOfAction } from "./private-actions.server";

export type Actor =
  | { source: "panel"; userId: number }
  | { source: "visitor" | "command" | "setup" | "sample" | "schedule" };

export type Command<Input extends unknown[], Result = unknown> = (
  app: App,
  actor: Actor,
  ...input: Input
) => Promise<Result>;

export interface Change {
  tx: Writer;
  at: number;
  /** Written to every row that is touched, so that a sample row stops being one when the owner edits it. */
  isSample: Flag;
}

type ActionIn<Key> = Key extends `admin:activity.actions.${infer Action}` ? Action : never;

/** `topic.verb`, such as `products.updated`. To add one, word it in `locales/tr/admin/panel/activity.ts`. */
export type ActivityAction = ActionIn<TextKey>;

/** The topics that have this verb; by default, all of them. */
export type ActivityTopic<
  Verb extends string = string,
  Action = ActivityAction,
> = Action extends `${infer Topic}.${Verb}` ? Topic : never;

export interface Activity {
  action: ActivityAction;
  subjectId?: number;
  label: string;
}

export interface LiveEvent {
  revision: number;
  topics: string[];
}

export interface Subscriber {
  onEvent: (event: LiveEvent) => void;
  /** Called after any database write, including those with no activity entry, such as a sign-out. */
  onWrite?: () => void;
  onEnd: () => void;
}

const POLL_MS = 250;

/**
 * The one write path. The activity log is also the change feed: its newest id is the content's revision,
 * so a write by another process invalidates caches and reaches live pages just as one of ours does.
 */
export class Changes {
  /** Called last in the transaction of a change that visitors can see, with the promise of its commit. */
  beforePublicCommit?: (commit: Promise<unknown>) => void;

  private readonly subscribers = new Set<Subscriber>();
  private poll?: NodeJS.Timeout;
  private seen?: { dataVersion: number; revision: Promise<number> };
  private announced?: number;
  private lastPublic = 0;
  private hasEnded = false;

  constructor(
    private readonly db: Database,
    private readonly now: () => number,
  ) {}

  /** Runs `work` in a transaction with the activity that it returns; null means that nothing changed. */
  async commit<Done extends Activity | null>(
    actor: Actor,
    work: (change: Change) => Promise<Done>,
  ): Promise<Done> {
    const commit: Promise<Done> = this.db.write(async (tx) => {
      const at = this.now();
      const activity = await work({ tx, at, isSample: flag(actor.source === "sample") });
      if (activity) {
        const { action, subjectId, label } = activity;
        const userId = actor.source === "panel" ? actor.userId : null;
        await tx
          .insertInto("activity")
          .values({ at, source: actor.source, userId, action, subjectId, label })
          .execute();
        if (!isPrivateAction(action)) this.beforePublicCommit?.(commit);
      }
      return activity;
    });
    const done = await commit;
    // The write is done; a failure to announce it must not be reported as a failure to save.
    await this.revision().catch(logError);
    return done;
  }

  /** Zero until the first change. Also notifies subscribers of anything committed since the last call. */
  revision(): Promise<number> {
    const dataVersion = this.db.dataVersion();
    if (this.seen?.dataVersion !== dataVersion) {
      const revision = this.announce().catch((error: unknown) => {
        this.seen = undefined;
        throw error;
      });
      this.seen = { dataVersion, revision };
      for (const subscriber of this.subscribers) subscriber.onWrite?.();
    }
    return this.seen.revision;
  }

  /** The revision as of the last change that visitors can see. Sign-ins, enquiries and quotes leave it alone. */
  async publicRevision(): Promise<number> {
    await this.revision();
    return this.lastPublic;
  }

  /** The revisions of a frozen database. */
  readingFrom(db: Database): Changes {
    const changes = new Changes(db, this.now);
    changes.announced = this.announced;
    changes.lastPublic = this.lastPublic;
    return changes;
  }

  subscribe({ onEvent, onWrite, onEnd }: Subscriber): () => void {
    // Bound, so that a subscriber does not inherit the transaction or language of the request that noticed a change.
    const subscriber = {
      onEvent: AsyncResource.bind(onEvent),
      onWrite: onWrite && AsyncResource.bind(onWrite),
      onEnd,
    };
    // End streams that open during shutdown: browsers reconnect at once, and would delay it.
    if (this.hasEnded) queueMicrotask(onEnd);
    this.subscribers.add(subscriber);
    this.poll ??= setInterval(() => void this.revision().catch(logError), POLL_MS).unref();
    return () => {
      this.subscribers.delete(subscriber);
      if (this.subscribers.size > 0) return;
      clearInterval(this.poll);
      this.poll = undefined;
    };
  }

  endSubscriptions(): void {
    this.hasEnded = true;
    for (const subscriber of this.subscribers) subscriber.onEnd();
    this.subscribers.clear();
    clearInterval(this.poll);
    this.poll = undefined;
  }

  private async announce(): Promise<number> {
    const activity = this.db.read.selectFrom("activity").select(["id", "action"]);
    if (this.announced === undefined) {
      const newest = await activity.orderBy("id", "desc").limit(1).executeTakeFirst();
      return (this.announced ??= this.lastPublic = newest?.id ?? 0);
    }
    const since = this.announced;
    const rows = await activity.where("id", ">", since).orderBy("id").execute();
    const revision = rows.at(-1)?.id ?? 0;
    if (revision > this.announced) {
      this.announced = revision;
      // An entry that was deleted before it was read has an unknown topic, so assume that anything changed.
      const hasGap = rows.length < revision - since;
      this.lastPublic = hasGap
        ? revision
        : (rows.findLast((row) => !isPrivateAction(row.action))?.id ?? this.lastPublic);
      const topics = [...new Set(rows.map((row) => topicOfAction(row.action)))];
      for (const subscriber of this.subscribers) subscriber.onEvent({ revision, topics });
    }
    return this.announced;
  }
}
