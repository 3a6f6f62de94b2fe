import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { alertOwner } from "~/features/mail/alerts.server";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { OFFSITE_FOLDER } from "~/platform/backup/layout.server";
import { ownOffsiteFolder } from "~/platform/backup/lock.server";
import { fetchCopy, sendCopy, thinCopies } from "~/platform/backup/offsite.server";
import { OffsiteError, type Repository } from "~/platform/backup/restic.server";
import type { Activity } from "~/platform/changes.server";
import { withDeadline } from "~/platform/deadline.server";
import { diskFaultOf } from "~/platform/disk.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import { runTask } from "~/platform/tasks/run.server";
import { offsiteSetting, writableRepository, type Offsite, type OffsiteStore } from "./setting.server";
import { checkCopyTask } from "./tasks.server";

type Failure = NonNullable<Offsite["sendFailure"]>;

const RETRY_MS = 15 * MINUTE;
// A first copy of many gigabytes may need several runs, each of which keeps what the last one sent.
const RUN_LIMIT_MS = 6 * HOUR;

/** The server's job: sends a copy and checks the newest one, each when it is due. */
export async function keepOffsiteCopies(app: App, signal?: AbortSignal): Promise<void> {
  const state = (await offsiteSetting.read(app.db.read)).value;
  if (!state.store) return;
  const since = (at: number | null): number => (at === null ? Infinity : Math.abs(app.now() - at));
  // Baskets and visit counts change without a revision, so even a quiet site is copied daily.
  const hasChanged = (await app.changes.revision()) !== state.sentRevision || since(state.sentAt) >= DAY;
  const isSendDue =
    state.isRequested ||
    (state.sendFailure ? since(state.triedAt) >= RETRY_MS : hasChanged && since(state.triedAt) >= HOUR);
  // A check downloads everything, so a failed one is repeated only daily.
  const isCheckDue = state.isRequested || since(state.checkedAt) >= (state.checkFailure ? DAY : 7 * DAY);
  if (isSendDue) await runOffsite(app, { withCheck: isCheckDue, signal });
}

/** Gives the failure, which the panel shows and mails too. */
export async function runOffsite(
  app: App,
  { withCheck, signal }: { withCheck: boolean; signal?: AbortSignal },
): Promise<Failure | null> {
  const { store } = (await offsiteSetting.read(app.db.read)).value;
  if (!store) throw new Refusal("No off-site store is set. A Yönetici enters one under Yedekler.");
  const { dataDir } = app.config;
  const lock = ownOffsiteFolder(dataDir);
  try {
    const repository = writableRepository(app, store);
    const [triedAt, sentRevision] = [app.now(), await app.changes.revision()];
    const sendFailure = repository
      ? await failureOf(withDeadline(RUN_LIMIT_MS, signal, (limit) => sendCopy(dataDir, repository, limit)))
      : ({
          cause: "moved",
          detail: "This is a copy of the site, or it has moved. Enter the store again under Yedekler.",
        } as const);
    if (signal?.aborted) return null;
    const sent = sendFailure ? { isRequested: false } : { sentAt: triedAt, sentRevision };
    await record(app, store, { ...sent, triedAt, sendFailure }, sendFailure);
    if (!repository || sendFailure || !withCheck) return sendFailure;

    const checkFailure = await failureOf(
      withDeadline(RUN_LIMIT_MS, signal, (limit) => proveAndThin(app, repository, limit)),
    );
    if (signal?.aborted) return null;
    await record(
      app,
      store,
      { isRequested: false, checkedAt: triedAt, checkFailure, ...(!checkFailure && { provenAt: triedAt }) },
      checkFailure,
    );
    return checkFailure;
  } finally {
    lock.release();
  }
}

/** Old copies go only once the newest is known to be good. */
async function proveAndThin(app: App, repository: Repository, signal: AbortSignal): Promise<void> {
  const scratch = path.join(app.config.dataDir, OFFSITE_FOLDER, "check");
  await rm(scratch, { recursive: true, force: true });
  await mkdir(scratch);
  try {
    await fetchCopy(repository, scratch, { signal });
    const problems = await runTask(app, checkCopyTask, scratch);
    if (problems.length > 0) throw new OffsiteError("damaged", problems.slice(0, 3).join(" "));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  await thinCopies(app.config.dataDir, repository, signal).catch((error: unknown) => {
    // A killed run's lock lapses in half an hour, and next week's thinning makes up for this one.
    if (!(error instanceof OffsiteError && error.reason === "locked")) throw error;
  });
}

async function failureOf(work: Promise<void>): Promise<Failure | null> {
  try {
    await work;
    return null;
  } catch (error) {
    if (error instanceof OffsiteError) return { cause: error.reason, detail: error.message };
    return { cause: diskFaultOf(error) === "full" ? "space" : "other", detail: String(error) };
  }
}

/** A routine copy leaves no activity, which would count as a change for the next one. */
async function record(
  app: App,
  store: OffsiteStore,
  outcome: Partial<Offsite>,
  failure: Failure | null,
): Promise<void> {
  await app.changes.commit({ source: "schedule" }, async (change): Promise<Activity | null> => {
    const before = (await offsiteSetting.read(change.tx)).value;
    // The store was entered again or removed meanwhile.
    if (before.store?.password !== store.password) return null;
    const after = { ...before, ...outcome };
    const isAlertDue = failure !== null && (before.alertedAt === null || change.at - before.alertedAt >= DAY);
    if (isAlertDue) await alertOwner(app, change, () => alertAbout(failure));
    const isFailing = after.sendFailure ?? after.checkFailure;
    await offsiteSetting.write(change, {
      ...after,
      alertedAt: isAlertDue ? change.at : isFailing && before.alertedAt,
    });

    if (failure) return isAlertDue || before.isRequested ? { action: "offsite.failed", label: "" } : null;
    if (outcome.provenAt) return { action: "offsite.proven", label: "" };
    return before.sendFailure ? { action: "offsite.completed", label: "" } : null;
  });
}

function alertAbout({ cause, detail }: Failure): Omit<Mail, "to"> {
  return {
    subject: t("admin:offsite.failed"),
    paragraphs: [t(`admin:offsite.causes.${cause}`), t("admin:offsite.alertText")],
    details: [{ label: t("admin:mail.detail"), value: detail }],
    link: { label: t("admin:backups.nav"), path: href("/admin/backups") },
  };
}
