// Finding out that a position is lost, as a player does: by playing on until a sign shows.
// It mirrors puzzles/reasoning/tries.py.

import { afterBite, bitesAt, isLost } from "./rules.js";
import { ALL_SIGNS, sightings } from "./signs.js";

/** @import { Bite, Position, Sighting, Sign } from "../types.js" */

/**
 * Some bites, and what then shows that they cannot win.
 * @typedef {object} Try
 * @property {Bite[]} bites
 * @property {Position} end
 * @property {Sighting | null} sighting Null if no sign shows, but each of several bites is stuck at once.
 */

/**
 * The bites that are not stuck at once.
 * @param {Position} position
 * @returns {Bite[]}
 */
export function safeBites(position) {
  return bitesAt(position).filter((bite) => !isLost(afterBite(position, bite.kind)));
}

/**
 * The try that settles a lost position, if one is enough. Null also if the position can be won.
 * @param {Position} position
 * @param {readonly Sign[]} known
 * @returns {Try | null}
 */
export function oneTry(position, known = ALL_SIGNS) {
  if (isLost(position)) {
    // This takes no sign to see.
    return { bites: [], end: position, sighting: { sign: "empty_stop", stops: [position.stop], cells: [] } };
  }
  const [sighting] = sightings(position, known);
  if (sighting) return { bites: [], end: position, sighting };

  const bites = bitesAt(position);
  const safe = safeBites(position);
  if (bites.length > 1 && safe.length === 0) return { bites: [], end: position, sighting: null };

  const worthTrying = safe.length > 0 ? safe : bites;
  if (worthTrying.length !== 1) return null;
  const [bite] = worthTrying;
  const later = oneTry(afterBite(position, bite.kind), known);
  return later && { ...later, bites: [bite, ...later.bites] };
}
