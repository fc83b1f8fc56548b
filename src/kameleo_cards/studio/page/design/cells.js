// The cells of a grid, with the server's pictures in them.

import { element } from "../dom.js";

/** @import { Pieces } from "./types.js" */

/**
 * A cell that cannot be read is named by the word that was typed.
 * @param {string} letter
 * @param {Pieces} pieces
 */
export function nameOf(letter, pieces) {
  if (letter === pieces.gap) return "gap";
  return pieces.kinds.find((kind) => kind.letter === letter)?.name ?? letter;
}

/**
 * @param {string} letter
 * @param {Pieces} pieces
 */
export function pictureOf(letter, pieces) {
  const kind = pieces.kinds.find((candidate) => candidate.letter === letter);
  if (kind) return element("img", { class: "picture", src: kind.picture, alt: "", draggable: "false" });
  if (letter === pieces.gap) return element("span", { class: "picture gap" }, "×");
  return element("span", { class: "picture unknown" }, letter);
}

/**
 * The style that puts something on a board. Row and column -1 are those of the top and left stops.
 * @param {number} row
 * @param {number} column
 */
export function placed(row, column) {
  return { "grid-row": String(row + 2), "grid-column": String(column + 2) };
}
