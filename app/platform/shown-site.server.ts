import type { App } from "./app.server";
import { shareCaches } from "./cache.server";
import { logError } from "./log.server";

type Prepare = (app: App) => Promise<void>;

interface Hold {
  /** Reads the database, and the caches, as they were before the change. */
  site: App;
  /** Commits that have not been prepared for yet. */
  commits: Promise<unknown>[];
  ended: Promise<void>;
}

const preparations = new WeakMap<App, Prepare>();
const holds = new WeakMap<App, Hold>();
const liveSites = new WeakMap<App, App>();

/** From now on visitors see a change only once `prepare` has rebuilt what it outdated, and so never wait for that. */
export function prepareBeforeShowing(app: App, prepare: Prepare): void {
  preparations.set(app, prepare);
  app.changes.beforePublicCommit = (commit) => holdSite(app, commit);
}

/** Call it while the transaction that `commit` ends has the write lock. */
export function holdSite(app: App, commit: Promise<unknown>): void {
  const prepare = preparations.get(app);
  if (!prepare || holds.get(app)?.commits.push(commit)) return;
  const { db, release } = app.db.freeze();
  const site = { ...app, db, changes: app.changes.readingFrom(db) };
  shareCaches(app, site);
  liveSites.set(site, app);
  const commits = [commit];
  const prepareAll = async (): Promise<void> => {
    while (commits.length > 0) {
      await Promise.allSettled(commits.splice(0));
      await prepare(app).catch(logError);
    }
    holds.delete(app);
    release();
  };
  holds.set(app, { site, commits, ended: prepareAll().catch(logError) });
}

/** What visitors' pages are rendered from. */
export function shownSite(app: App): App {
  return holds.get(app)?.site ?? app;
}

/** For what a visitor has written, such as a basket, which `shownSite` may not have yet. */
export function liveSite(site: App): App {
  return liveSites.get(site) ?? site;
}

/** Until visitors see all that has been committed. Whatever tells someone of a change waits for this first. */
export async function untilShown(app: App): Promise<void> {
  await holds.get(app)?.ended;
}
