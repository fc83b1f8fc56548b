// Small changes that make the card solvable or harder, to apply with a click.

import { element, setText } from "../dom.js";
import { latest } from "../server.js";
import { pictureOf, placed } from "./cells.js";

/** @import { Studio } from "../store.js" */
/** @import { Pieces, Suggestion } from "./types.js" */

const INVITATION = "Tries changes of one or two cells that make the card solvable, or harder.";

/**
 * @param {Studio} studio
 * @param {Pieces} pieces
 */
export function createSuggestions(studio, pieces) {
  /** The puzzle that was asked about, for as long as it is the one in view. */
  let askedFor = "";
  const button = element("button", { id: "suggest", onclick: suggest }, "Suggest changes");
  const status = element("p", { id: "suggested", class: "help", role: "status" }, INVITATION);
  const list = element("div", { id: "suggestions" });
  const askSuggestions = latest(
    "suggest",
    ({ suggestions }) => show(suggestions, outcome(suggestions)),
    ({ message }) => show([], message),
  );

  function puzzle() {
    const { key, cells, givenStart } = studio.card;
    return JSON.stringify([studio.view.deck, key, cells, givenStart]);
  }

  async function suggest() {
    await studio.settled();
    askedFor = puzzle();
    show([], "Trying changes…");
    await askSuggestions({ deck: studio.view.deck, card: studio.card.key });
  }

  /** @param {Suggestion[]} suggestions */
  function outcome(suggestions) {
    const from = studio.card.givenStart ? ` from ${studio.card.givenStart}` : "";
    if (suggestions.length === 0) return `No change of one or two cells improves it${from}.`;
    return `Each can be won${from}. Click one to apply it.`;
  }

  /**
   * @param {Suggestion[]} suggestions
   * @param {string} message
   */
  function show(suggestions, message) {
    if (askedFor !== puzzle()) return;
    setText(status, message);
    list.replaceChildren(...suggestions.map(suggestionButton));
    if (suggestions.length > 0) list.scrollIntoView({ block: "nearest" });
  }

  /** @param {Suggestion} suggestion */
  function suggestionButton({ grid, changed, figures, changes }) {
    const cells = grid.split("/").flatMap((line, row) =>
      [...line].map((letter, column) => {
        const isChanged = changed.some((cell) => cell[0] === row && cell[1] === column);
        const attributes = { class: isChanged ? "cell changed" : "cell", style: placed(row, column) };
        return element("span", attributes, pictureOf(letter, pieces));
      }),
    );
    return element(
      "button",
      { "aria-label": `${changes}. That makes it ${figures}`, title: changes, onclick: () => apply(grid) },
      element("span", { class: "small-board" }, ...cells),
      figures,
    );
  }

  /** @param {string} grid */
  function apply(grid) {
    button.focus({ preventScroll: true });
    studio.edit({ kind: "grid", card: studio.card.key, grid });
  }

  function render() {
    if (askedFor === puzzle()) return;
    askedFor = "";
    setText(status, INVITATION);
    list.replaceChildren();
  }

  const section = element(
    "div",
    { id: "suggesting" },
    element("div", { class: "asking" }, button, status),
    list,
  );
  return { element: section, render };
}
