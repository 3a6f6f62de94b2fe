import type { App } from "./app.server";
import { shareCaches } from "./cache.server";
import { logError } from "./log.server";

type Prepare = (app: App) => Promise<void>;

/** The site as of one moment, with caches of its own. */
interface Frozen {
  site: App;
  release: () => void;
}

interface Hold {
  shown: Frozen;
  /** The commits that wait for the next round. */
  commits: Promise<unknown>[];
  /** Ends when visitors get a later site. */
  round?: Promise<void>;
}

const preparations = new WeakMap<App, Prepare>();
const holds = new WeakMap<App, Hold>();
const liveSites = new WeakMap<App, App>();

/** From now on `shownSite` has a change only once `prepare` has rebuilt what that outdated. */
export function prepareBeforeShowing(app: App, prepare: Prepare): void {
  preparations.set(app, prepare);
  app.changes.beforePublicCommit = (commit) => holdSite(app, commit);
}

/** Call it while the transaction that `commit` ends has the write lock. A fault here costs only speed. */
export function holdSite(app: App, commit: Promise<unknown>): void {
  const prepare = preparations.get(app);
  if (!prepare || holds.get(app)?.commits.push(commit)) return;
  try {
    const hold: Hold = { shown: freeze(app, app), commits: [commit] };
    holds.set(app, hold);
    hold.round = advance(app, hold, prepare);
  } catch (error) {
    logError(error);
  }
}

/** Prepares a frozen site too, so that it gets done however many commits follow. */
async function advance(app: App, hold: Hold, prepare: Prepare): Promise<void> {
  await Promise.allSettled(hold.commits.splice(0));
  const earlier = hold.shown;
  try {
    const next = freeze(app, earlier.site);
    await prepare(next.site).catch(logError);
    hold.shown = next;
    earlier.release();
  } catch (error) {
    logError(error);
  }
  if (hold.commits.length > 0) {
    hold.round = advance(app, hold, prepare);
    return;
  }
  shareCaches(hold.shown.site, app);
  holds.delete(app);
  hold.shown.release();
}

function freeze(app: App, cachesOf: App): Frozen {
  const { db, release } = app.db.freeze();
  const site = { ...app, db, changes: app.changes.readingFrom(db) };
  shareCaches(cachesOf, site);
  liveSites.set(site, app);
  return { site, release };
}

/** What visitors' pages are rendered from. */
export function shownSite(app: App): App {
  return holds.get(app)?.shown.site ?? app;
}

/** For what a visitor has written, such as a basket, which `shownSite` may not have yet. */
export function liveSite(site: App): App {
  return liveSites.get(site) ?? site;
}

/** Until visitors see all that has been committed. Whatever tells someone of a change waits for this first. */
export async function untilShown(app: App): Promise<void> {
  const hold = holds.get(app);
  const needsNextRound = Boolean(hold?.commits.length);
  await hold?.round;
  if (needsNextRound) await hold?.round;
}

/** Until no change is being prepared. */
export async function untilLive(app: App): Promise<void> {
  while (holds.has(app)) await untilShown(app);
}
