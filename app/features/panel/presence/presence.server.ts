import { mayRead } from "~/features/users/access";
import { findSession, type Session } from "~/features/users/sessions.server";
import type { User } from "~/features/users/user";
import type { App } from "~/platform/app.server";
import { REPORT_EVERY_MS, type OnlineUser } from "./presence";

// One late or lost report does not take a user off the list.
const ONLINE_FOR_MS = 2.5 * REPORT_EVERY_MS;

interface Presence {
  /** By session token. */
  visits: Map<string, { screen: string; at: number }>;
  watchers: Set<() => void>;
}

// Kept in memory, because it expires within two minutes and open pages report again when they reconnect.
const presenceByApp = new WeakMap<App, Presence>();

function presenceOf(app: App): Presence {
  const presence = presenceByApp.get(app) ?? { visits: new Map(), watchers: new Set() };
  presenceByApp.set(app, presence);
  return presence;
}

export function notePresence(app: App, { token }: Session, screen: string): void {
  const { visits, watchers } = presenceOf(app);
  const hasMoved = visits.get(token)?.screen !== screen;
  // Deleted first, so that the map stays in the order of the reports.
  visits.delete(token);
  visits.set(token, { screen, at: app.now() });
  if (hasMoved) for (const watcher of watchers) watcher();
}

export function watchPresence(app: App, onChange: () => void): () => void {
  const { watchers } = presenceOf(app);
  watchers.add(onChange);
  return () => void watchers.delete(onChange);
}

/** Each user once, on the screen that they reported last; `viewer` first, then by name. */
export async function listOnline(app: App, viewer: User): Promise<OnlineUser[]> {
  const { visits } = presenceOf(app);
  const online = new Map<number, OnlineUser>();
  for (const [token, { screen, at }] of Array.from(visits)) {
    const session = app.now() - at < ONLINE_FOR_MS ? await findSession(app, token) : null;
    if (session) {
      const { id, name, email } = session.user;
      online.set(id, {
        id,
        name,
        email: viewer.role === "admin" || id === viewer.id ? email : null,
        screen: mayRead(viewer, screen) ? screen : "",
      });
    } else if (visits.get(token)?.at === at) visits.delete(token);
  }
  return [...online.values()].toSorted(
    (a, b) =>
      Number(b.id === viewer.id) - Number(a.id === viewer.id) ||
      a.name.localeCompare(b.name, "tr") ||
      a.id - b.id,
  );
}
