// What a hint draws on the board. The marks of a failure are those that marks.py gives to an explanation.

import { isLost } from "../engine/rules.js";

/** @import { Marks, Sighting } from "../types.js" */
/** @import { FailedStarts, Trap } from "../engine/advice.js" */
/** @import { Try } from "../engine/tries.js" */

/**
 * Only what the question names, so that the board does not answer it.
 * @param {Sighting} sighting
 * @returns {Marks}
 */
export function questionMarks({ sign, stops, cells }) {
  return sign === "out_of_reach" ? { cells } : { stops };
}

/**
 * The tried bites and the trouble. Being stuck has nothing to do with the walk, so that is left out.
 * @param {Try} failure
 * @param {number} firstNumber
 * @returns {Marks}
 */
export function failureMarks({ bites, end, sighting }, firstNumber = 1) {
  const tried = bites.length > 0 ? { bites, firstNumber } : {};
  if (!sighting || isLost(end)) return { ...tried, stops: [end.stop] };
  const walkOf = { stop: end.stop, remaining: end.remaining };
  return { ...tried, stops: sighting.stops, cells: sighting.cells, walkOf };
}

/**
 * All of the starts are crossed out, and the try from the first stands for the others.
 * @param {FailedStarts} failed
 * @returns {Marks}
 */
export function failedStartMarks({ starts, example }) {
  return { crossedStops: starts, ...failureMarks(example) };
}

/**
 * @param {Trap} trap
 * @param {number} number Of its bite in the game, from 1.
 * @returns {Marks}
 */
export function trapMarks({ bite, failure }, number) {
  if (!failure) return { bites: [bite], firstNumber: number };
  return failureMarks({ ...failure, bites: [bite, ...failure.bites] }, number);
}

/**
 * Whether a hint with these marks shows the walk, or asks what it would miss.
 * @param {Marks} marks
 */
export function isAboutTheWalk({ walkOf, cells }) {
  return walkOf !== undefined || cells !== undefined;
}
