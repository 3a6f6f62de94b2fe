import { href } from "~/lib/href";
import { postQuietly } from "~/ui/live/post-quietly";

const WORKER = "/panel-worker.js";
const SCOPE = href("/admin");

export type Obstacle = "insecure" | "needsInstall" | "unsupported" | "denied";

export function findObstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // Only Apple's browsers have `standalone`, which is true in the installed app.
    const isIosTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
    return isIosTab ? "needsInstall" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

export async function findSubscription(): Promise<PushSubscription | null> {
  if (findObstacle() || Notification.permission !== "granted") return null;
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** Null without permission. Safari asks for it only if this is called straight from a click. */
export async function subscribe(publicKey: string): Promise<PushSubscription | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const { pushManager, installing, waiting } = await navigator.serviceWorker.register(WORKER, {
    scope: SCOPE,
  });
  // Not `serviceWorker.ready`, which never settles in a tab that came to the panel from the site.
  const worker = installing ?? waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  // An earlier one may be dead, or made for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
}

/** Tells the server which session this device is on now. */
export async function reportSubscription(): Promise<void> {
  const subscription = await findSubscription().catch(() => null);
  if (subscription) await postQuietly(href("/admin/account/push"), { link: subscription.endpoint });
}
