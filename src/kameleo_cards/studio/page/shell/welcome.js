// What a newcomer can do first. It stands above the Deck tab until it is dismissed.

import { byId } from "../dom.js";
import { ask } from "../server.js";

/** @import { Studio } from "../store.js" */

/** @param {Studio} studio */
export function setUpWelcome(studio) {
  byId("welcome-try", HTMLElement).addEventListener("click", () => studio.showTab("try"));
  byId("welcome-print", HTMLElement).addEventListener("click", () => studio.showTab("print"));
  byId("welcome-new", HTMLElement).addEventListener("click", async () => {
    await studio.open(() => ask("new", {}));
    studio.isWelcoming = false;
    studio.showTab("design");
  });
  byId("dismiss-welcome", HTMLElement).addEventListener("click", () => {
    studio.isWelcoming = false;
    studio.changed();
    byId("tab-deck", HTMLElement).focus();
  });
  studio.onChange(() => {
    byId("welcome", HTMLElement).hidden = !studio.isWelcoming || studio.tab !== "deck";
  });
}
