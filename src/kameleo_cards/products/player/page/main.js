// Unpacks what Python put into the page, and starts the player.

/** @import { PageData } from "./types.js" */
import { startApp } from "./app.js";

/** @param {string} id */
function partOfPage(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} packed JSON, gzipped, as base64.
 * @returns {Promise<PageData>}
 */
function unpack(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Lets a hosted copy be installed and work offline. A page from disk can do neither. */
function offerOffline() {
  if (!location.protocol.startsWith("http")) return;
  const manifest = document.createElement("link");
  manifest.rel = "manifest";
  manifest.href = "manifest.webmanifest";
  document.head.append(manifest);
  try {
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
  } catch {
    // Without HTTPS, or where storage is forbidden, the game still plays online.
  }
}

async function start() {
  const notice = partOfPage("not-started");
  notice.remove();
  try {
    startApp(partOfPage("app"), await unpack(partOfPage("data").textContent ?? ""));
  } catch (error) {
    document.body.prepend(notice);
    throw error;
  }
  offerOffline();
}

start();
