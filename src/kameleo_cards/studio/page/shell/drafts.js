// Unsaved work from an earlier run of the studio, to take up or discard.

import { byId, element, refill, warningItem } from "../dom.js";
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
  studio.onChange(() => {
    const { drafts, warnings } = studio.folder;
    byId("drafts", HTMLElement).hidden = drafts.length === 0;
    refill(byId("draft-offers", HTMLElement), drafts, () => drafts.map((offer) => offerItem(studio, offer)));
    refill(byId("folder-warnings", HTMLElement), warnings, () => warnings.map(warningItem));
  });
}
