// The ring of stops round the grid. A click gives the card that start, and another takes it away.

import { element, fill } from "../dom.js";
import { placed } from "./cells.js";

/** @import { Studio } from "../store.js" */
/** @import { Pieces, Preview } from "./types.js" */
/** @typedef {{name: string, side: string, row: number, column: number}} Place */

/**
 * Clockwise from top 1.
 * @param {number} rows
 * @param {number} columns
 * @returns {Place[]}
 */
function ring(rows, columns) {
  const down = [...Array(rows).keys()];
  const across = [...Array(columns).keys()];
  /** @type {(side: string, index: number, row: number, column: number) => Place} */
  const place = (side, index, row, column) => ({ name: `${side} ${index + 1}`, side, row, column });
  return [
    ...across.map((column) => place("top", column, -1, column)),
    ...down.map((row) => place("right", row, row, columns)),
    ...across.map((column) => place("bottom", column, rows, column)).reverse(),
    ...down.map((row) => place("left", row, row, -1)).reverse(),
  ];
}

/**
 * @param {Studio} studio
 * @param {Pieces} pieces
 */
export function createStops(studio, pieces) {
  const stops = element("div", { id: "stops", role: "group", "aria-label": "Given start" });
  stops.setAttribute("aria-describedby", "stops-help");
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();
  let size = "";
  /** The start that was last asked for while edits are on their way, and otherwise the card's. */
  let given = "";

  /** @param {Place} place */
  function stopButton({ name, side, row, column }) {
    return element(
      "button",
      {
        class: `stop ${side}`,
        style: placed(row, column),
        "data-key": name,
        onclick: () => give(name === given ? "" : name),
      },
      element("img", { src: pieces.chameleon.pictures[side], alt: "", draggable: "false" }),
      element("span", { class: "name" }, name),
    );
  }

  /** @param {string} name */
  function give(name) {
    given = name;
    studio.edit({ kind: "fields", card: studio.card.key, fields: { givenStart: name } });
  }

  /** @param {Preview | null} preview the latest of this card, which may be from before an edit */
  function render(preview) {
    const { cells, givenStart } = studio.card;
    if (size !== `${cells.length}x${cells[0].length}`) {
      size = `${cells.length}x${cells[0].length}`;
      buttons = new Map(ring(cells.length, cells[0].length).map((place) => [place.name, stopButton(place)]));
      fill(stops, [...buttons.values()]);
    }
    // Only the server can read a start that the file spells in its own way, such as "t2".
    const isPlain = givenStart === "" || buttons.has(givenStart);
    if (!studio.isBusy) given = isPlain ? givenStart : (preview?.givenStart ?? "");
    for (const [name, button] of buttons) {
      const canWin = preview?.winningStarts?.includes(name);
      const verdict = canWin === undefined ? "" : `, which ${canWin ? "can" : "cannot"} win`;
      button.setAttribute("aria-label", `Start at ${name}${verdict}`);
      button.setAttribute("aria-pressed", String(name === given));
      button.classList.toggle("wins", canWin === true);
    }
  }

  return { element: stops, render };
}
