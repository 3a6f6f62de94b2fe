import { publishDuePosts } from "~/features/content/blog/commands.server";
import { prepareDownload } from "~/features/content/print/download.server";
import { dropStaleMail, resumeOutbox } from "~/features/mail/maintenance.server";
import { sendDueMail } from "~/features/mail/sender.server";
import { keepOffsiteCopies } from "~/features/panel/backup/offsite/runs.server";
import { sendDuePush } from "~/features/panel/push/sender.server";
import "~/features/sales/basket/mails.server";
import "~/features/sales/inbox/commands.server";
import { saveVisits } from "~/features/panel/statistics/save.server";
import { watchBankRates } from "~/features/pricing/rates/watch.server";
import "~/features/sales/newsletter/mails.server";
import "~/features/sales/quote-document/mail.server";
import { removeLooseFiles } from "~/features/sales/attachments/store.server";
import { HOUR, MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import "~/features/users/reset-links.server";
import { takeDailySnapshot } from "~/platform/backup/snapshots.server";
import { logError } from "~/platform/log.server";
import { untilLive } from "~/platform/shown-site.server";
import { prepareSite } from "./prepare-site";
import { purgeByAge } from "./purges";

interface Job {
  /** The signal aborts at shutdown. Work that can wait on something outside must heed it. */
  run: (app: App, signal: AbortSignal) => Promise<unknown>;
  firstAfterMs: number;
  /** The pause between runs; without it the job runs once. */
  everyMs?: number;
  /** Also runs as soon as content changes, in this process or another. */
  onChange?: boolean;
}

export interface RunningJobs {
  /** Resolves once no job is running, so that the database can be closed. */
  stop(): Promise<void>;
}

const JOBS: Job[] = [
  { run: resumeOutbox, firstAfterMs: 0 },
  { run: sendDueMail, firstAfterMs: 0, everyMs: 1000, onChange: true },
  { run: sendDuePush, firstAfterMs: 0, everyMs: 10_000, onChange: true },
  { run: dropStaleMail, firstAfterMs: MINUTE, everyMs: HOUR, onChange: true },
  { run: (app) => untilLive(app).then(() => prepareSite(app)), firstAfterMs: 1000, onChange: true },
  { run: removeLooseFiles, firstAfterMs: 0, everyMs: MINUTE, onChange: true },
  { run: watchBankRates, firstAfterMs: MINUTE, everyMs: 5 * MINUTE, onChange: true },
  { run: publishDuePosts, firstAfterMs: 0, everyMs: 20_000 },
  { run: saveVisits, firstAfterMs: 10_000, everyMs: 10_000 },
  { run: prepareDownload, firstAfterMs: MINUTE, everyMs: 5 * MINUTE },
  { run: purgeByAge, firstAfterMs: MINUTE, everyMs: HOUR },
  { run: keepOffsiteCopies, firstAfterMs: MINUTE, everyMs: MINUTE, onChange: true },
  { run: takeDailySnapshot, firstAfterMs: MINUTE, everyMs: HOUR },
];

// A mail that is cut off after the server took it would be sent twice, so a healthy exchange may finish.
const STOP_GRACE_MS = 1000;
// A lasting fault, such as a full disk, must not fill the log.
const PAUSE_AFTER_ERROR_MS = MINUTE;

/** Everything that the server does unasked. */
export function startJobs(app: App): RunningJobs {
  const shutdown = new AbortController();
  const running = JOBS.map((job) => startJob(app, job, shutdown.signal));
  return {
    async stop() {
      const deadline = setTimeout(() => shutdown.abort(), STOP_GRACE_MS);
      await Promise.all(running.map((job) => job.stop()));
      clearTimeout(deadline);
      await saveVisits(app).catch(logError);
    },
  };
}

/** A job never overlaps itself: a change during a run brings one more run after it. */
function startJob(app: App, job: Job, signal: AbortSignal): RunningJobs {
  let timer = setTimeout(wake, job.firstAfterMs);
  let current: Promise<void> | undefined;
  let isWanted = false;
  let isStopped = false;

  function wake(): void {
    isWanted = true;
    clearTimeout(timer);
    current ??= work();
  }

  async function work(): Promise<void> {
    isWanted = false;
    const pause = await job.run(app, signal).then(
      () => (isWanted ? 0 : job.everyMs),
      (error: unknown) => {
        logError(error);
        return Math.max(job.everyMs ?? 0, PAUSE_AFTER_ERROR_MS);
      },
    );
    current = undefined;
    if (!isStopped && pause !== undefined) timer = setTimeout(wake, pause);
  }

  const unsubscribe = job.onChange ? app.changes.subscribe({ onEvent: wake, onEnd() {} }) : undefined;
  return {
    async stop() {
      isStopped = true;
      unsubscribe?.();
      clearTimeout(timer);
      await current;
    },
  };
}
