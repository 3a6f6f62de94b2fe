import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { App } from "./app.server";

/** Counts one use under a key, and gives how many milliseconds to wait: zero while the limit holds. */
export type RateLimit = (app: App, key: string) => Promise<number>;

export function defineRateLimit(uses: number, perMs: number): RateLimit {
  const limiters = new WeakMap<App, RateLimiterMemory>();
  return async (app, key) => {
    const limiter = limiters.get(app) ?? new RateLimiterMemory({ points: uses, duration: perMs / 1000 });
    limiters.set(app, limiter);
    try {
      await limiter.consume(key);
      return 0;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
      throw refusal;
    }
  };
}
