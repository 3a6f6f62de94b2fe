/**
 * Gives `work` a signal that aborts after `ms`, or with `stop`. Node.js 20 may collect an `AbortSignal.timeout` that
 * only `AbortSignal.any` holds, and then it never fires.
 */
export async function withDeadline<Result>(
  ms: number,
  stop: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, ms);
  if (stop?.aborted) abort();
  stop?.addEventListener("abort", abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", abort);
  }
}
