import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { App } from "./app.server";

export interface RateLimit {
  /** Counts one use, or `amount`, under a key, and gives how many milliseconds to wait: zero while the limit holds. */
  (app: App, key: string, amount?: number): Promise<number>;
  /** Takes back one use, for callers that must count an attempt before they know its outcome. */
  refund: (app: App, key: string, amount?: number) => Promise<void>;
}

export function defineRateLimit(uses: number, perMs: number): RateLimit {
  const limiters = new WeakMap<App, RateLimiterMemory>();
  const limiterOf = (app: App): RateLimiterMemory => {
    const limiter = limiters.get(app) ?? new RateLimiterMemory({ points: uses, duration: perMs / 1000 });
    limiters.set(app, limiter);
    return limiter;
  };
  const count = async (app: App, key: string, amount = 1): Promise<number> => {
    try {
      await limiterOf(app).consume(key, amount);
      return 0;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
      throw refusal;
    }
  };
  const refund = async (app: App, key: string, amount = 1): Promise<void> => {
    const { consumedPoints } = await limiterOf(app).reward(key, amount);
    // Delete the key, so that the next use starts a full window.
    if (consumedPoints <= 0) await limiterOf(app).delete(key);
  };
  return Object.assign(count, { refund });
}
