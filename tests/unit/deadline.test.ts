import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { withDeadline } from "~/platform/deadline.server";

test("a deadline fires after a garbage collection, and a stop ends the work before it", async () => {
  setFlagsFromString("--expose-gc");
  setImmediate(runInNewContext("gc") as () => void);
  const untilAborted = (signal: AbortSignal) => once(signal, "abort").then(() => signal.aborted);
  expect(await withDeadline(50, new AbortController().signal, untilAborted)).toBe(true);

  const stop = new AbortController();
  const stopped = withDeadline(3_600_000, stop.signal, untilAborted);
  stop.abort();
  expect(await stopped).toBe(true);
});
