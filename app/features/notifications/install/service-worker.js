/// <reference lib="webworker" />
/**
 * Served as it is, at /service-worker.js. The offline page is all that it ever stores: scripts and styles are
 * in the browser's own cache for a year, and everything else is private.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const offlinePage = "/offline";

worker.addEventListener("install", (event) => {
  const stored = worker.caches.open("offline").then((cache) => cache.add(offlinePage));
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  // A page's request then sets off while the worker is still waking up.
  event.waitUntil(worker.registration.navigationPreload?.enable());
});

worker.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (new URL(url).pathname === "/sign-out" && method === "POST") event.waitUntil(closeNotifications());
  else if (mode === "navigate" && method === "GET") event.respondWith(loadPage(event));
});

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  // An open tab is left alone, since something may be half typed in it.
  event.waitUntil(worker.clients.openWindow(String(event.notification.data)));
});

/** @param {FetchEvent} event */
async function loadPage({ preloadResponse, request }) {
  try {
    /** @type {unknown} */
    const preloaded = await preloadResponse;
    return preloaded instanceof Response ? preloaded : await fetch(request);
  } catch {
    return (await worker.caches.match(offlinePage)) ?? Response.error();
  }
}

/** @param {PushMessageData} data */
function show(data) {
  /** @type {{ json(): import("../push/send-push.server").PushContent }} */
  const push = data;
  const { title, body, path, tag } = push.json();
  // Without `renotify`, a push that replaces another would arrive in silence.
  const options = { body, tag, renotify: true, data: path, icon: "/icons/192.png" };
  return worker.registration.showNotification(title, options);
}

/** The next person to hold the phone must not read them. */
async function closeNotifications() {
  for (const notification of await worker.registration.getNotifications()) notification.close();
}
