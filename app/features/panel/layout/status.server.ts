import { mayHearOf } from "~/features/panel/activity/topics.server";
import { readNotifications } from "~/features/panel/notifications/queries.server";
import { listOnline, watchPresence } from "~/features/panel/presence/presence.server";
import { countUnread } from "~/features/sales/inbox/queries.server";
import { countWaitingQuotes } from "~/features/sales/quote-admin/counts.server";
import { countReviews } from "~/features/sales/reviews/admin-queries.server";
import { mayRead } from "~/features/users/access";
import { findSession, type Session } from "~/features/users/sessions.server";
import type { User } from "~/features/users/user";
import { href } from "~/lib/href";
import type { Stamped } from "~/lib/live";
import type { App } from "~/platform/app.server";
import { cachedBy } from "~/platform/cache.server";
import { eventStream } from "~/platform/event-stream.server";
import { defineStreamLimit } from "~/platform/stream-limit.server";
import type { PanelStatus } from "./status";

const withinLimit = defineStreamLimit({ each: 200, inAll: 1000 });

// Every page of the panel shows these, and counting takes longer as the rows grow.
const countWaiting = cachedBy(
  ({ db }) => Promise.resolve(db.dataVersion()),
  async (app): Promise<PanelStatus["waiting"]> => ({
    unreadMessages: await countUnread(app),
    waitingQuotes: await countWaitingQuotes(app.db.read),
    pendingReviews: await countReviews(app.db.read, "pending"),
  }),
);

export async function readPanelStatus(app: App, user: User): Promise<Stamped<PanelStatus>> {
  const waiting = await countWaiting(app);
  return {
    at: app.now(),
    value: {
      waiting: mayRead(user, href("/admin/reviews")) ? waiting : { ...waiting, pendingReviews: 0 },
      notifications: await readNotifications(app.db.read, user),
      online: await listOnline(app, user),
    },
  };
}

/** The stream ends when the session ends or the role changes. The browser then reconnects through `requireSession`. */
export function panelStream(app: App, { token, user }: Session, signal: AbortSignal): Response {
  return withinLimit(String(user.id), (onEnd) =>
    eventStream(app, signal, {
      onEnd,
      mayHear: (topic) => mayHearOf(user, topic),
      status: {
        read: async () => {
          const current = await findSession(app, token);
          return current?.user.role === user.role ? readPanelStatus(app, current.user) : null;
        },
        watch: (onChange) => watchPresence(app, onChange),
      },
    }),
  );
}
