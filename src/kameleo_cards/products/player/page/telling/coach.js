// What stands behind the buttons Hint, Why? and Solution.

/** @import { Card, Grid, Hint, Position, Step } from "../types.js" */
/** @import { Answer } from "./hints.js" */
/** @import { Words } from "./words.js" */
import { withOtherWays } from "./explanation.js";
import { hintLadder, why } from "./hints.js";

/**
 * @typedef {object} Coach
 * @property {(history: readonly Position[]) => Hint[]} hints
 * @property {(history: readonly Position[], wasToldTheMove: boolean) => Answer} why
 * @property {() => Step[]} steps
 */

/**
 * @param {Card} card
 * @param {Grid} grid
 * @param {Words} words
 * @returns {Coach}
 */
export function coachFor(card, grid, words) {
  return {
    hints: (history) => hintLadder(card, grid, history, words),
    why: (history, wasToldTheMove) => why(card, grid, history, words, wasToldTheMove),
    steps: () => withOtherWays(card, grid, card.explanations[words.code], words),
  };
}
