import type { Selectable } from "kysely";
import { flag, type Tables } from "@database/tables";
import type { App } from "~/platform/app.server";
import { withDeadline } from "~/platform/deadline.server";
import { log, logError } from "~/platform/log.server";
import type { PushMessage } from "./device";
import { isAllowedEndpoint } from "./endpoints.server";
import { vapidKeys } from "./keys.server";

const TIMEOUT_MS = 10_000;
/** How long a push service keeps a message for a phone that is off. */
const KEEP_SECONDS = 24 * 60 * 60;

export type StoredDevice = Selectable<Tables["pushDevices"]>;

export interface Limits {
  timeoutMs?: number;
  shutdown?: AbortSignal;
}

/** Only `unreachable` is worth another try. */
export type Outcome = "sent" | "gone" | "refused" | "unreachable";

/** One attempt, which also drops a device that is gone and marks one that fails. */
export async function deliver(
  app: App,
  device: StoredDevice,
  message: PushMessage,
  limits: Limits = {},
): Promise<Outcome> {
  // Checked again, because the row may come from a backup or from before the configuration changed.
  const isAllowed = isAllowedEndpoint(app.config, device.endpoint);
  const status = isAllowed ? await post(app, device, message, limits) : null;
  const outcome = isAllowed ? outcomeOf(status) : "refused";
  if (limits.shutdown?.aborted) return outcome;
  if (outcome === "refused" || outcome === "unreachable")
    log.warn({ deviceId: device.id, outcome, status }, "Push notification not delivered");
  await record(app, device, outcome).catch(logError);
  return outcome;
}

/** The reply's status, or null without one. */
async function post(
  app: App,
  { endpoint, p256dh, auth, origin }: StoredDevice,
  message: PushMessage,
  { timeoutMs = TIMEOUT_MS, shutdown }: Limits,
): Promise<number | null> {
  // Loaded only now, because most sites never send one.
  const { generateRequestDetails } = await import("web-push");
  const subject = origin.startsWith("https:") ? origin : `mailto:vitrin@${new URL(origin).hostname}`;
  // The library's own sender has no deadline for a whole exchange, and reads a reply of any size.
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject, ...vapidKeys(app) },
      TTL: KEEP_SECONDS,
      urgency: "high",
    },
  );
  return withDeadline(timeoutMs, shutdown, async (signal) => {
    const response = await fetch(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      signal,
      redirect: "manual",
    });
    await response.body?.cancel();
    return response.status;
  }).catch(() => null);
}

function outcomeOf(status: number | null): Outcome {
  if (status === null || status === 429 || status >= 500) return "unreachable";
  if (status === 404 || status === 410) return "gone";
  return status < 300 ? "sent" : "refused";
}

async function record(app: App, { id }: StoredDevice, outcome: Outcome): Promise<void> {
  await app.db.write(async (tx) => {
    if (outcome === "gone") await tx.deleteFrom("pushDevices").where("id", "=", id).execute();
    else
      await tx
        .updateTable("pushDevices")
        .set({ isFailing: flag(outcome !== "sent") })
        .where("id", "=", id)
        .execute();
  });
}
