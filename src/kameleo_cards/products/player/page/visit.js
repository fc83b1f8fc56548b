// What a screen notes in its entry of the browser's history. It lasts through a reload, and Back leaves it.

/**
 * @typedef {object} Visit
 * @property {number} [step] Of the explanation or the idea that is open, from 0.
 * @property {boolean} [isOverCard] Whether the entry before is the card that this screen leads to.
 */

/** @returns {Visit} */
export function currentVisit() {
  return history.state ?? {};
}

/** @param {Visit} news */
export function noteInVisit(news) {
  try {
    history.replaceState({ ...currentVisit(), ...news }, "");
  } catch {
    // Safari refuses very many changes in a row. A reload then shows an earlier step.
  }
}
