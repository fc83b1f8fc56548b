// Whether a position can be won, and the moves that make a win likeliest. It mirrors puzzles/solving/chances.py.

import { afterBite, bitesAt, isSameGrid, replay, startAt, stopsOf } from "./rules.js";
import { Search } from "./search.js";

/** @import { Bite, Grid, Position, Solution, Stop } from "../types.js" */

/**
 * A search may hold 10 MB, so only that of the grid in play is kept.
 * @type {{grid: Grid, search: Search} | null}
 */
let latest = null;

/** @param {Position} position */
function chanceOfWinning(position) {
  const { grid } = position;
  if (!latest || !isSameGrid(latest.grid, grid)) latest = { grid, search: new Search(grid) };
  return latest.search.chance(position);
}

/** @param {Position} position */
export function canWin(position) {
  return chanceOfWinning(position) > 0;
}

/**
 * Among equals, the preferred one, or else the first from top 1.
 * @param {Grid} grid
 * @param {Stop} preferred
 * @returns {Stop}
 */
export function bestStart(grid, preferred) {
  const stops = [preferred, ...stopsOf(grid)];
  const chances = stops.map((stop) => chanceOfWinning(startAt(grid, stop)));
  return stops[chances.indexOf(Math.max(...chances))];
}

/**
 * The best bite. Among equals, the printed solution's kind from this stop, or else the first by name.
 * @param {Position} position One that is neither won nor stuck.
 * @param {Solution} printed
 * @returns {Bite}
 */
export function hintedBite(position, printed) {
  const route = replay(position.grid, printed.start, printed.eat);
  const usual = printed.eat.find((_, index) => route[index].stop === position.stop);
  const bites = bitesAt(position);
  const chances = bites.map((bite) => chanceOfWinning(afterBite(position, bite.kind)));
  const best = bites.filter((_, index) => chances[index] === Math.max(...chances));
  return best.find((bite) => bite.kind === usual) ?? best[0];
}
