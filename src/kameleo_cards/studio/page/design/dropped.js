// A notice that a change of the grid or the start took away something that the card stated.

import { element, refill } from "../dom.js";
import { ask } from "../server.js";

/** @import { Studio } from "../store.js" */
/** @import { CardView } from "../types.js" */

/** @param {CardView} card */
function statedBy({ level, courseChapter, start, eat, givenStart }) {
  const values = { level, chapter: courseChapter, solution: start || eat, start: givenStart };
  return Object.entries(values).flatMap(([name, value]) => (value ? [name] : []));
}

/**
 * What is removed with its own control needs no notice.
 * @param {CardView} before
 * @param {CardView} after
 */
function droppedBetween(before, after) {
  const gone = statedBy(before).filter((name) => !statedBy(after).includes(name));
  if (JSON.stringify(before.cells) !== JSON.stringify(after.cells)) return gone;
  return before.givenStart === after.givenStart ? [] : gone.filter((name) => name !== "start");
}

/**
 * It stays through further edits, until the card states those things again or another card is chosen.
 * @param {Studio} studio
 */
export function createDropped(studio) {
  const notice = element("div", { id: "dropped", class: "design-buttons", role: "status" });
  /** @type {{deck: string, card: CardView} | null} */
  let seen = null;
  /** @type {string[]} */
  let dropped = [];

  const undo = () => studio.change((deck) => ask("undo", { deck }));

  function render() {
    const { card, view } = studio;
    const before = seen?.deck === view.deck && seen.card.key === card.key ? seen.card : null;
    dropped = before ? [...dropped, ...droppedBetween(before, card)] : [];
    dropped = dropped.filter((name) => !statedBy(card).includes(name));
    seen = { deck: view.deck, card };
    refill(notice, dropped.length > 0 && [dropped, view.undo], () => {
      if (dropped.length === 0) return [];
      const names = new Intl.ListFormat("en-GB").format(dropped);
      return [
        element("span", {}, `The puzzle changed, so its stated ${names} had to go.`),
        view.undo !== null && element("button", { "data-key": "undo", onclick: undo }, `Undo ${view.undo}`),
      ];
    });
  }

  return { element: notice, render };
}
