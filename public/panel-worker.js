// The panel's service worker. It has no fetch handler, so it caches nothing and no request passes through it.

/// <reference lib="webworker" />
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));

worker.addEventListener("push", (event) => {
  /** @type {unknown} */
  const message = event.data?.json();
  const { title, body, path, tag } = /** @type {Record<string, string>} */ (message);
  const options = { body, tag, data: path, icon: "/admin/icons/192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(String(event.notification.data), worker.location.origin).href));
});

/**
 * A window on another screen is left alone, because it may hold an unsaved form.
 * @param {string} address
 * @returns {Promise<void>}
 */
async function show(address) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => url === address);
  await (open ? open.focus() : worker.clients.openWindow(address));
}
