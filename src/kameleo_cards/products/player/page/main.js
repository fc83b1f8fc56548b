// Starts the player.

import { startApp } from "./app.js";
import { pageData, partOfPage } from "./unpacking.js";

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
    startApp(partOfPage("app"), await pageData());
  } catch (error) {
    document.body.prepend(notice);
    throw error;
  }
  offerOffline();
}

start();
