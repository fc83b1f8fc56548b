// A card with an error cannot be drawn, so its bare grid stands in for it, in the theme's pictures.

import { pictureOf } from "../design/cells.js";
import { element } from "../dom.js";
import { ask } from "../server.js";

/** @import { Pieces } from "../design/types.js" */
/** @import { Studio } from "../store.js" */
/** @import { CardView } from "../types.js" */

/** @param {Studio} studio */
export function createSketcher(studio) {
  /** @type {{look: string, pieces: Promise<Pieces | null>} | null} */
  let known = null;

  /** @param {CardView} card */
  return async function sketch({ key, cells }) {
    const { deck } = studio.view;
    const look = `${deck} ${studio.folder.stamp}`;
    if (known?.look !== look) known = { look, pieces: ask("pieces", { deck, card: key }).catch(() => null) };
    const pieces = await known.pieces;
    return element(
      "span",
      { class: "sketch", style: { "--columns": String(cells[0].length) } },
      ...cells.flat().map((letter) => (pieces ? pictureOf(letter, pieces) : element("span", {}, letter))),
    );
  };
}
