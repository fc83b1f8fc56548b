// Starts the page: puts the shell round the four tabs, and keeps it in step with the server.

import { createDeckTab } from "./deck/tab.js";
import { createDesignTab } from "./design/tab.js";
import { byId } from "./dom.js";
import { createPrintTab } from "./print/tab.js";
import { ask } from "./server.js";
import { setUpAlerts, showFailedStart } from "./shell/alerts.js";
import { setUpCardChoice } from "./shell/card_choice.js";
import { ignoreSecondClicks } from "./shell/clicks.js";
import { setUpDrafts } from "./shell/drafts.js";
import { setUpHistory } from "./shell/history.js";
import { readPlace, rememberPlace } from "./shell/place.js";
import { setUpSaving } from "./shell/saving.js";
import { setUpTabs } from "./shell/tabs.js";
import { setUpWelcome } from "./shell/welcome.js";
import { Studio } from "./store.js";
import { createTryTab } from "./try/tab.js";

const LOOK_EVERY_MS = 1000;

async function createStudio() {
  const { view, folder, generating, isFirstVisit } = await ask("start", {});
  const place = readPlace();
  const studio = new Studio(view, folder, generating);
  studio.isWelcoming = place?.isWelcoming ?? isFirstVisit;
  if (!place) return studio;
  // Another browser tab may have opened another deck since.
  if (place.deck !== view.deck) studio.view = await ask("open", { deck: place.deck }).catch(() => view);
  studio.select(place.card);
  studio.showTab(place.tab);
  return studio;
}

/** @param {Studio} studio */
function keepLooking(studio) {
  const lookLater = () => setTimeout(() => studio.look().finally(lookLater), LOOK_EVERY_MS);
  lookLater();
  addEventListener("focus", () => studio.look());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) studio.look();
  });
}

/** @param {Studio} studio */
function build(studio) {
  const tabs = {
    deck: createDeckTab(studio),
    design: createDesignTab(studio),
    try: createTryTab(studio),
    print: createPrintTab(studio),
  };
  setUpAlerts(studio);
  setUpDrafts(studio);
  setUpWelcome(studio);
  setUpCardChoice(studio);
  setUpSaving(studio);
  setUpTabs(studio, tabs);
  setUpHistory(studio, tabs);
  studio.onChange(() => rememberPlace(studio));
  ignoreSecondClicks();
  new ResizeObserver(([{ contentRect }]) => {
    document.documentElement.style.setProperty("--header-height", `${contentRect.height}px`);
  }).observe(byId("top", HTMLElement));
  keepLooking(studio);
  studio.changed();
}

createStudio().then(build, showFailedStart);
