// Keeps the player's own files for when the network is missing or slow. The host is always asked first, so a
// newer version is picked up. PDFs, and any other copy of the player on the same host, are left alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL("./", location.href).href;
const CACHE = `kameleo-cards ${FOLDER}`;
const PAGE = `${FOLDER}index.html`;
const EXTRAS = ["manifest.webmanifest", "icon-192.png", "icon-512.png"].map((name) => FOLDER + name);
const PATIENCE_MS = 3000;

/**
 * Fetches a file, and keeps it if the host has it.
 * @param {string} address
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) return response;
  // A copy, since a page may not be answered with a redirected response, and some hosts redirect index.html.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  const whole = new Response(await response.arrayBuffer(), { headers });
  try {
    await (await caches.open(CACHE)).put(address, whole.clone());
  } catch {
    // Storage is full, but the file can still be shown.
  }
  return whole;
}

/**
 * The fresh file if it comes in time, and otherwise the kept one.
 * @param {string} address
 * @param {Promise<Response>} fresh
 * @returns {Promise<Response>}
 */
async function freshOrKept(address, fresh) {
  const kept = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  return Promise.race([
    fresh.then((response) => (response.ok ? response : kept)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([PAGE, ...EXTRAS].map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === FOLDER ? PAGE : origin + pathname;
  if (event.request.method !== "GET" || !(address === PAGE || EXTRAS.includes(address))) return;
  const fresh = refresh(address);
  event.respondWith(freshOrKept(address, fresh));
  // A slow download goes on after the kept file is shown, and is there for the next visit.
  event.waitUntil(fresh.catch(() => {}));
});
