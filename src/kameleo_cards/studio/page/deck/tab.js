// The Deck tab: which deck is open, its cards in order with their problems, and generating more.

import { element, keepTyped } from "../dom.js";
import { ask } from "../server.js";
import { saveCopy } from "../shell/saving.js";
import { createCardList } from "./card_list.js";
import { createDeckChoice } from "./deck_choice.js";
import { createGenerating } from "./generating.js";
import { createSummary } from "./summary.js";

/** @import { Studio, Tab } from "../store.js" */

/**
 * @param {Studio} studio
 * @returns {Tab}
 */
export function createDeckTab(studio) {
  const choice = createDeckChoice(studio);
  const generating = createGenerating(studio);
  const cards = createCardList(studio);
  const summary = createSummary(studio, cards.reveal);
  const title = element("textarea", {
    id: "deck-title",
    rows: 1,
    placeholder: "Printed on the box",
    oninput: () => studio.edit({ kind: "title", title: title.value }),
  });

  async function addCard() {
    const view = await studio.edit({ kind: "add" });
    if (view.deck !== studio.view.deck) return;
    studio.select(view.touched);
    studio.showTab("design");
  }
  const startDeck = () => studio.open(() => ask("new", {}));

  const files = element(
    "div",
    { class: "bar deck-files" },
    element("label", {}, "Open", choice.element),
    element("label", { class: "wide" }, "Deck title", title),
    element("button", { id: "new-deck", "data-once": "", onclick: startDeck }, "New deck"),
    element("button", { id: "save-copy", "data-once": "", onclick: () => saveCopy(studio) }, "Save a copy"),
  );
  const adding = element(
    "div",
    { class: "bar deck-adding" },
    summary.element,
    generating.toggle,
    element("button", { id: "add-card", class: "main", "data-once": "", onclick: addCard }, "Add a card"),
  );

  return {
    element: element("div", {}, files, adding, generating.element, summary.problems, cards.element),
    reveal: cards.reveal,
    render() {
      keepTyped(title, studio.view.title);
      for (const part of [choice, generating, summary, cards]) part.render();
    },
  };
}
