// Cells, with the server's pictures in them.

import { make } from "./dom.js";
import { known } from "./state.js";

// A row with a misspelt word has spaces between its cells, so that the word stays whole.
const isInLetters = (row) => [...row].every((letter) => letter in known.pieces.kinds || letter === known.start.gap);
export const rowsOf = (grid) => grid.split("/").map((row) => (isInLetters(row) ? [...row] : row.split(" ")));
export const gridOf = (rows) => rows.map((cells) => cells.join(isInLetters(cells.join("")) ? "" : " ")).join("/");
export const nameOf = (letter) => known.pieces.kinds[letter]?.name ?? (letter === known.start.gap ? "gap" : letter);
export const among = (cells, row, column) => cells.some(([r, c]) => r === row && c === column);

export function cell(tag, letter, attributes = {}) {
  const kind = known.pieces.kinds[letter];
  const content = kind ? make("img", { src: kind.picture, alt: "" }) : letter === known.start.gap ? "×" : letter;
  return make(tag, { ...attributes, class: `cell ${kind ? "" : "gap"} ${attributes.class ?? ""}` }, content);
}

// Row and column -1 are those of the top and left stops.
export const at = (row, column) => ({ gridRow: row + 2, gridColumn: column + 2 });
