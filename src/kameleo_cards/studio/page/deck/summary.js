// What the check says of the whole deck, and a way to the cards that it finds fault with.

import { element, fill, problemItem, setText } from "../dom.js";

/** @import { Studio } from "../store.js" */
/** @import { Problems } from "../types.js" */

/** @param {Studio} studio */
function faultyCards({ problems, view }) {
  const faults = problems?.problems.filter(({ severity }) => severity !== "note") ?? [];
  const keys = new Set(faults.map(({ card }) => card));
  return view.cards.filter(({ key }) => keys.has(key));
}

/**
 * @param {Studio} studio
 * @param {() => void} reveal scrolls to the selected card
 */
export function createSummary(studio, reveal) {
  /** @type {Problems | null} */
  let shown = null;
  const line = element("p", { id: "summary", role: "status" });
  const next = element("button", { id: "next-problem", "data-once": "", onclick: goToNext }, "Next problem");
  const problems = element("ul", { id: "deck-problems", class: "problems" });

  function goToNext() {
    const { cards } = studio.view;
    const faulty = faultyCards(studio);
    const here = cards.indexOf(studio.card);
    studio.select((faulty.find((card) => cards.indexOf(card) > here) ?? faulty[0]).key);
    reveal();
  }

  function render() {
    setText(line, studio.problems?.summary ?? "Checking…");
    line.classList.toggle("stale", studio.isChecking && studio.problems !== null);
    next.hidden = faultyCards(studio).length === 0;
    if (shown === studio.problems) return;
    shown = studio.problems;
    fill(problems, (shown?.problems ?? []).filter(({ card }) => card === null).map(problemItem));
  }

  return { element: element("div", { class: "deck-summary" }, line, next), problems, render };
}
