// Three signs of a lost position, which a player can see on the board. It mirrors puzzles/reasoning/signs.py.

import { bitesAt, cellsOf, clockwise, countLeft, facedCells, lineOf, maskOf } from "./rules.js";

/** @import { Position, Sighting, Sign, Stop } from "../types.js" */

/** @type {readonly Sign[]} */
export const ALL_SIGNS = ["out_of_reach", "empty_stop", "one_meal"];

/**
 * One stop for each insect left, from the chameleon's own. Every bite to come is from one of them.
 * @param {Position} position
 * @returns {Stop[]}
 */
export function walkOf(position) {
  const { grid, stop } = position;
  return Array.from({ length: countLeft(position) }, (_, ahead) => clockwise(grid, stop, ahead));
}

/**
 * The stops of the walk that no bite can jump over.
 * @param {Position} position
 * @returns {Stop[]}
 */
export function sureStops(position) {
  const sure = [];
  let longestJump = 0;
  for (const [ahead, stop] of walkOf(position).entries()) {
    if (longestJump <= ahead) sure.push(stop);
    const biggestBite = Math.max(0, ...bitesAt({ ...position, stop }).map((bite) => bite.cells.length));
    longestJump = Math.max(longestJump, ahead + biggestBite);
  }
  return sure;
}

/**
 * All that a player who knows these signs can see, in their order. Any one means a lost game.
 * @param {Position} position
 * @param {readonly Sign[]} known
 * @returns {Sighting[]}
 */
export function sightings(position, known = ALL_SIGNS) {
  const finders = { out_of_reach: outOfReach, empty_stop: emptyStops, one_meal: sharedMeals };
  return known.flatMap((sign) => finders[sign](position));
}

/**
 * An insect is in no line of the walk.
 * @param {Position} position
 * @returns {Sighting[]}
 */
function outOfReach(position) {
  const reached = maskOf(walkOf(position).flatMap((stop) => lineOf(position.grid, stop)));
  return cellsOf(position.remaining & ~reached).map((cell) => ({
    sign: "out_of_reach",
    stops: [],
    cells: [cell],
  }));
}

/**
 * A sure stop faces nothing.
 * @param {Position} position
 * @returns {Sighting[]}
 */
function emptyStops(position) {
  return sureStops(position)
    .filter((stop) => facedCells({ ...position, stop }).length === 0)
    .map((stop) => ({ sign: "empty_stop", stops: [stop], cells: [] }));
}

/**
 * A sure stop faces one kind only, and a later one faces some of those insects and nothing else.
 * @param {Position} position
 * @returns {Sighting[]}
 */
function sharedMeals(position) {
  const meals = sureStops(position).map((stop) => ({ stop, cells: facedCells({ ...position, stop }) }));
  return meals.flatMap((meal, index) => {
    const kinds = new Set(meal.cells.map((cell) => position.grid.insects[cell]));
    if (kinds.size !== 1) return [];
    return meals
      .slice(index + 1)
      .filter((later) => later.cells.length > 0 && later.cells.every((cell) => meal.cells.includes(cell)))
      .map((later) => ({ sign: "one_meal", stops: [meal.stop, later.stop], cells: meal.cells }));
  });
}
