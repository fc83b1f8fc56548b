// The cards in order. Each keeps its element from one view to the next, so a long deck stays quick.

import { arrange, element } from "../dom.js";
import { createCardItem } from "./card_item.js";
import { createSketcher } from "./sketches.js";
import { Thumbnails } from "./thumbnails.js";

/** @import { Studio } from "../store.js" */
/** @import { CardKey, Problem, Problems } from "../types.js" */

/** @param {Problems | null} problems */
function problemsByCard(problems) {
  /** @type {Map<CardKey | null, Problem[]>} */
  const byCard = new Map();
  for (const problem of problems?.problems ?? []) {
    byCard.set(problem.card, [...(byCard.get(problem.card) ?? []), problem]);
  }
  return byCard;
}

/** @param {Studio} studio */
export function createCardList(studio) {
  const list = element("ol", { id: "cards", "aria-label": "Cards" });
  const thumbnails = new Thumbnails();
  const sketch = createSketcher(studio);
  /** @type {Map<CardKey, ReturnType<typeof createCardItem>>} */
  const items = new Map();
  let shownDeck = "";

  function dropDeparted() {
    const { deck, cards } = studio.view;
    const staying = new Set(deck === shownDeck ? cards.map(({ key }) => key) : []);
    shownDeck = deck;
    for (const [key, item] of items) {
      if (staying.has(key)) continue;
      item.remove();
      items.delete(key);
    }
  }

  /**
   * Moving an element takes the focus from it, and a button may be gone or disabled by now.
   * @param {HTMLElement} focused
   */
  function restoreFocus(focused) {
    const isUsable = focused.isConnected && !focused.matches(":disabled");
    if (isUsable && document.activeElement !== focused) focused.focus({ preventScroll: true });
    if (!isUsable) items.get(studio.card.key)?.focus();
  }

  function render() {
    const focused = list.contains(document.activeElement) ? document.activeElement : null;
    const problems = problemsByCard(studio.problems);
    dropDeparted();
    const children = studio.view.cards.map((card, index) => {
      const item = items.get(card.key) ?? createCardItem(studio, card.key, thumbnails, sketch);
      items.set(card.key, item);
      item.update(card, index, problems.get(card.key) ?? []);
      return item.element;
    });
    arrange(list, children);
    if (focused instanceof HTMLElement) restoreFocus(focused);
  }

  function reveal() {
    items.get(studio.card.key)?.element.scrollIntoView({ block: "nearest" });
  }

  return { element: list, render, reveal };
}
