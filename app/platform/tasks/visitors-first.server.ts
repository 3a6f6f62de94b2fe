import type { Database } from "@database/connection";
import { currentRequest } from "~/platform/log.server";

const PATIENCE_MS = 60;

/** Calls `interrupt` while a write of a visitor's form is waiting for its turn. */
export function visitorsFirst(
  write: Database["write"],
  interrupt: (network: string) => void,
): Database["write"] {
  return async (work) => {
    const request = currentRequest.getStore();
    if (request?.formNetwork === undefined || request.isOver) return write(work);
    const waiting = setInterval(interrupt, PATIENCE_MS, request.formNetwork);
    try {
      return await write((tx) => {
        clearInterval(waiting);
        return work(tx);
      });
    } finally {
      clearInterval(waiting);
    }
  };
}
