// The grid to click or type into, and the pictures that a click may put there.

import { element, fill } from "../dom.js";
import { nameOf, pictureOf, placed } from "./cells.js";

/** @import { Studio } from "../store.js" */
/** @import { Pieces } from "./types.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASING_KEYS = ["Backspace", "Delete"];

/**
 * The cells are built again only when the size changes, so that no answer lands between a press and its click.
 * @param {Studio} studio
 * @param {Pieces} pieces
 */
export function createEditor(studio, pieces) {
  const letters = [...pieces.kinds.map((kind) => kind.letter), pieces.gap];
  let brush = letters[0];
  /** @type {HTMLButtonElement[][]} */
  let buttons = [];

  const cells = element("div", { id: "editor", role: "group", "aria-label": "Grid" });
  cells.setAttribute("aria-describedby", "editor-help");
  const brushButtons = letters.map(brushButton);
  const brushes = element(
    "div",
    { id: "brushes", role: "group", "aria-label": "What a click puts in a cell" },
    ...brushButtons,
  );

  /** @param {string} letter */
  function brushButton(letter) {
    return element(
      "button",
      {
        class: "brush",
        "aria-label": nameOf(letter, pieces),
        "aria-keyshortcuts": letter,
        "aria-pressed": String(letter === brush),
        onclick: () => chooseBrush(letter),
      },
      pictureOf(letter, pieces),
      element("span", { class: "name" }, nameOf(letter, pieces)),
      element("kbd", {}, letter),
    );
  }

  /** @param {string} letter */
  function chooseBrush(letter) {
    brush = letter;
    brushButtons.forEach((button, index) =>
      button.setAttribute("aria-pressed", String(letters[index] === letter)),
    );
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  function cellButton(row, column) {
    return element("button", {
      class: "cell",
      style: placed(row, column),
      "data-key": `${row},${column}`,
      tabindex: row + column === 0 ? 0 : -1,
      onclick: () => put(row, column, brush),
      onkeydown: (event) => typed(event, row, column),
      onfocus: ({ target }) => makeTabStop(target),
    });
  }

  /**
   * The Tab key enters the grid at one cell, the one last in focus.
   * @param {EventTarget} cell
   */
  function makeTabStop(cell) {
    for (const button of buttons.flat()) button.tabIndex = button === cell ? 0 : -1;
  }

  /**
   * Each edit is of one cell, so one that is on its way is never overwritten by the next.
   * @param {number} row
   * @param {number} column
   * @param {string} letter
   */
  function put(row, column, letter) {
    // Safari does not focus a button that is clicked.
    buttons[row][column].focus();
    studio.edit({ kind: "cell", card: studio.card.key, row, column, letter });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} row
   * @param {number} column
   */
  function typed(event, row, column) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      buttons[row + step[0]]?.[column + step[1]]?.focus();
    } else if (ERASING_KEYS.includes(event.key)) {
      put(row, column, pieces.gap);
    } else if (letters.includes(event.key.toUpperCase())) {
      put(row, column, event.key.toUpperCase());
      (buttons[row][column + 1] ?? buttons[row + 1]?.[0])?.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  function render() {
    const rows = studio.card.cells;
    if (rows.length !== buttons.length || rows[0].length !== buttons[0].length) {
      buttons = rows.map((line, row) => line.map((_, column) => cellButton(row, column)));
      fill(cells, buttons.flat());
    }
    rows.forEach((line, row) =>
      line.forEach((letter, column) => {
        const button = buttons[row][column];
        if (button.dataset.letter === letter) return;
        button.dataset.letter = letter;
        button.setAttribute("aria-label", `Row ${row + 1}, column ${column + 1}: ${nameOf(letter, pieces)}`);
        button.replaceChildren(pictureOf(letter, pieces));
      }),
    );
  }

  return { brushes, cells, render };
}
