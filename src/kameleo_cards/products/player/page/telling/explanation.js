// A card's explanation, as the page tells it.

/** @import { Card, Grid, Step } from "../types.js" */
/** @import { Words } from "./words.js" */
import { bestStart, hintedBite } from "../engine/chances.js";
import { replay } from "../engine/rules.js";

/**
 * Hints take the way that is hardest to spoil, which need not be the printed one.
 * @param {Card} card
 * @param {Grid} grid
 */
function hintsTakeAnotherWay({ solution, givenStart }, grid) {
  if (givenStart === null && bestStart(grid, solution.start) !== solution.start) return true;
  const route = replay(grid, solution.start, solution.eat);
  return solution.eat.some((kind, index) => hintedBite(route[index], solution).kind !== kind);
}

/**
 * The steps, after one that says so if the hints win in another way.
 * @param {Card} card
 * @param {Grid} grid
 * @param {Step[]} steps
 * @param {Words} words
 * @returns {Step[]}
 */
export function withOtherWays(card, grid, steps, words) {
  if (!hintsTakeAnotherWay(card, grid)) return steps;
  return [{ text: words.say("player_other_ways"), start: card.givenStart, eat: [], marks: {} }, ...steps];
}
