// The deck, tab and card in view are kept in the address, so that a reload returns to them.

import { TAB_NAMES } from "./tabs.js";

/** @import { Studio } from "../store.js" */

export function readPlace() {
  const kept = new URLSearchParams(location.hash.slice("#".length));
  const deck = kept.get("deck");
  if (deck === null) return null;
  return {
    deck,
    tab: TAB_NAMES.find((name) => name === kept.get("tab")) ?? "deck",
    card: Number(kept.get("card")),
    isWelcoming: kept.has("welcome"),
  };
}

/** @param {Studio} studio */
export function rememberPlace(studio) {
  const place = new URLSearchParams({
    deck: studio.view.deck,
    tab: studio.tab,
    card: String(studio.card.key),
  });
  if (studio.isWelcoming) place.set("welcome", "yes");
  if (location.hash !== `#${place}`) history.replaceState(null, "", `#${place}`);
}
