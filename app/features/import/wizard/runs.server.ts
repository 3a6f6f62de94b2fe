import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { logError } from "~/platform/log.server";
import { Refusal } from "~/platform/refusal";
import type { Progress, Step } from "./review";

const MAX_RUNS = 5;

export interface Run {
  step: Step;
  progress: Progress;
  /** Never rejects. */
  finished: Promise<void>;
}

const runsByApp = new WeakMap<App, Map<string, Run>>();

export function findRun(app: App, id: string): Run | undefined {
  return runsByApp.get(app)?.get(id);
}

/** Runs wait for each other, so that one file at most is in memory. An upload that has a run gets no second one. */
export function startRun(
  app: App,
  id: string,
  step: Step,
  work: (turn: Promise<unknown>, onProgress: (progress: Progress) => void) => Promise<void>,
): Run {
  const runs = runsByApp.get(app) ?? new Map<string, Run>();
  runsByApp.set(app, runs);
  const current = runs.get(id);
  if (current) return current;
  if (runs.size >= MAX_RUNS) throw new Refusal(t("admin:imports.trouble.busy"), { status: 429 });

  const turn = Promise.all([...runs.values()].map(({ finished }) => finished));
  const run: Run = {
    step,
    progress: { stage: "waiting" },
    finished: work(turn, (progress) => (run.progress = progress))
      .catch(logError)
      .finally(() => runs.delete(id)),
  };
  runs.set(id, run);
  return run;
}
