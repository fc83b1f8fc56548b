// The two-player game solved, and the computer players built on it. It mirrors puzzles/solving/strategy.py.

import { afterMove, legalMoves, pickAtRandom, roundWinner } from "./duel.js";
import { bitesAt, cellsOf, countBits, maskOf, stopsOf } from "./rules.js";

/** @import { Position } from "../types.js" */
/** @import { Move, Round } from "./duel.js" */

/** @typedef {"gentle" | "perfect"} Strength */

const OUTCOME = { loss: -1, draw: 0, win: 1 };
const NOT_KNOWN = 2;

/**
 * What a position is worth, under perfect play, to the player who has just moved.
 * @param {Position} position
 * @returns {number} 1 for a win, 0 for a draw and -1 for a loss.
 */
export function valueOfReaching({ grid, stop, remaining }) {
  // Here a mask has a bit for each insect, not for each cell, so that it can index a small table.
  const insects = cellsOf(remaining);
  const groupsByStop = stopsOf(grid).map((from) =>
    bitesAt({ grid, stop: from, remaining }).map((bite) =>
      maskOf(bite.cells.map((cell) => insects.indexOf(cell))),
    ),
  );
  // The insects left tell how far the chameleon has walked, so they are the whole key.
  const known = new Int8Array(2 ** insects.length).fill(NOT_KNOWN);
  known[0] = OUTCOME.draw;

  /**
   * @param {number} left
   * @param {number} from
   * @returns {number}
   */
  function valueToMover(left, from) {
    if (known[left] !== NOT_KNOWN) return known[left];
    let value = OUTCOME.win;
    for (const group of groupsByStop[from]) {
      const eaten = left & group;
      if (eaten === 0) continue;
      const reply = valueToMover(left ^ eaten, (from + countBits(eaten)) % grid.stopCount);
      value = Math.min(value, OUTCOME.draw - reply);
      if (value === OUTCOME.loss) break;
    }
    known[left] = value;
    return value;
  }

  return valueToMover(known.length - 1, stop);
}

/**
 * The moves of a perfect player.
 * @param {Round} round
 * @returns {Move[]}
 */
function bestMoves(round) {
  const moves = legalMoves(round);
  const values = moves.map((move) =>
    valueOfReaching(/** @type {Position} */ (afterMove(round, move).position)),
  );
  const best = Math.max(...values);
  return moves.filter((_, index) => values[index] === best);
}

/**
 * The gentle player takes a win that is one bite away, and otherwise moves at random.
 * @param {Round} round
 * @param {Strength} strength
 * @param {() => number} chance Like `Math.random`.
 * @returns {Move}
 */
export function chooseMove(round, strength, chance) {
  if (strength === "perfect") return pickAtRandom(bestMoves(round), chance);
  const moves = legalMoves(round);
  const winning = moves.filter((move) => roundWinner(afterMove(round, move)) !== null);
  return pickAtRandom(winning.length > 0 ? winning : moves, chance);
}
