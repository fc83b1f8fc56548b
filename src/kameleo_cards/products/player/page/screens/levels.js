// A level as the cards show it: a colour, a name and a row of dots.

/** @import { Level } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { element } from "../dom.js";

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard", "expert"];

/** @param {Level} level */
export function levelDots(level) {
  const dots = LEVELS.map((_, index) => element("span", { class: index <= LEVELS.indexOf(level) && "full" }));
  return element("span", { class: "level-dots", "aria-hidden": "true" }, ...dots);
}

/**
 * @param {Level} level
 * @param {Words} words
 */
export function levelBadge(level, words) {
  return element("span", { class: "level-badge" }, words.say(`level_${level}`), levelDots(level));
}
