import type { Server } from "../../tests/support/command-line";

export interface Figure {
  what: string;
  target: string;
  measured: string;
  /** Only `failed` fails the run. `missed` is for speed, which depends on the machine. */
  verdict: "ok" | "failed" | "missed" | "skipped" | "";
}

/** A scenario's fixtures, which are cleaned up when it ends. */
export interface Bench {
  folder: string;
  /** Starts the production server on loopback. It trusts `X-Forwarded-For`, so that load can simulate many visitors. */
  serve: (dataDir: string) => Promise<Server>;
  /** Registers a cleanup. They run in reverse order. */
  defer: (cleanUp: () => unknown) => void;
}

export type Scenario = (bench: Bench) => Promise<Figure[]>;

export function none(what: string, count: number): Figure {
  return { what, target: "0", measured: String(count), verdict: count === 0 ? "ok" : "failed" };
}

/** Fails on an empty list too, since then nothing was tried. */
export function all(what: string, outcomes: boolean[]): Figure {
  const passed = outcomes.filter(Boolean).length;
  const verdict = passed > 0 && passed === outcomes.length ? "ok" : "failed";
  return { what, target: "all", measured: `${passed} of ${outcomes.length}`, verdict };
}

export function within(what: string, limitMs: number, ms: number): Figure {
  const verdict = ms <= limitMs ? "ok" : "missed";
  return { what, target: `≤ ${limitMs} ms`, measured: `${Math.round(ms)} ms`, verdict };
}

export function noted(what: string, count: number): Figure {
  return { what, target: "", measured: String(count), verdict: "" };
}

export function skipped(what: string, reason: string): Figure {
  return { what, target: "", measured: reason, verdict: "skipped" };
}
