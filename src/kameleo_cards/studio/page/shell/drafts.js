// Unsaved work from an earlier run of the studio, to take up or discard.

import { byId, element, fill, problemItem } from "../dom.js";
import { ask } from "../server.js";
import { agrees } from "./question.js";

/** @import { Studio } from "../store.js" */
/** @import { DraftOffer } from "../types.js" */

/**
 * @param {Studio} studio
 * @param {DraftOffer} offer
 */
function offerItem(studio, { draft, label }) {
  async function takeUp() {
    await studio.open(() => ask("recover", { draft }));
    studio.showTab("deck");
  }
  async function discard() {
    if (!(await agrees("Discard this work for good?", [label], "Discard it"))) return;
    studio.folder = await ask("discard", { draft });
    studio.changed();
  }
  return element(
    "li",
    {},
    element("span", {}, label),
    element(
      "button",
      { class: "main", "data-once": "", "data-key": `take ${draft}`, onclick: takeUp },
      "Take it up",
    ),
    element("button", { "data-once": "", "data-key": `discard ${draft}`, onclick: discard }, "Discard"),
  );
}

/** @param {Studio} studio */
export function setUpDrafts(studio) {
  let shown = "";
  studio.onChange(() => {
    const { drafts, warnings } = studio.folder;
    const wanted = JSON.stringify([drafts, warnings]);
    if (wanted === shown) return;
    shown = wanted;
    byId("drafts", HTMLElement).hidden = drafts.length === 0;
    fill(
      byId("draft-offers", HTMLElement),
      drafts.map((offer) => offerItem(studio, offer)),
    );
    fill(
      byId("folder-warnings", HTMLElement),
      warnings.map((message) => problemItem({ severity: "warning", message })),
    );
  });
}
