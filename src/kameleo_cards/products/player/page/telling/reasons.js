// Why a start or a bite cannot win, in a player's words. It mirrors wording/reasons.py.

import { isLost } from "../engine/rules.js";

/** @import { Bite, Grid, Kind, Sighting } from "../types.js" */
/** @import { FailedStarts, Trap } from "../engine/advice.js" */
/** @import { Try } from "../engine/tries.js" */
/** @import { Words } from "./words.js" */

/**
 * What shows at the end of a try. It has no capital or full stop, so it can end a longer sentence.
 * @param {Try} failure
 * @param {Words} words
 */
export function reasonFor({ end, sighting }, words) {
  const stop = words.stop(end.grid, end.stop);
  if (!sighting) return words.say("reason_dead_end", { stop });
  if (isLost(end)) return words.say("reason_stuck", { stop });
  return aboutSign("reason", end.grid, sighting, words);
}

/**
 * The sign's phrase with this prefix, filled in with the stops and the insects that show it.
 * @param {"reason" | "ask_start" | "ask_bite"} prefix
 * @param {Grid} grid
 * @param {Sighting} sighting
 * @param {Words} words
 */
export function aboutSign(prefix, grid, { sign, stops, cells }, words) {
  const key = `${prefix}_${sign}`;
  if (sign === "out_of_reach") return words.say(key, { prey: words.insect(grid, cells[0]) });
  const stop = words.stop(grid, stops[0]);
  if (sign === "empty_stop") return words.say(key, { stop });
  const meal = { stop: stops[0], kind: /** @type {Kind} */ (grid.insects[cells[0]]), cells };
  return words.say(key, { stop, other: words.stop(grid, stops[1]), prey: words.bite(meal) });
}

/**
 * "the ant or the 2 flies"
 * @param {readonly Bite[]} bites
 * @param {Words} words
 */
export function eitherBite(bites, words) {
  const names = bites.map((bite) => words.bite(bite));
  return words.listed(names, "or");
}

/**
 * @param {FailedStarts} failed
 * @param {Words} words
 */
export function whyStartsFail({ starts, example }, words) {
  const names = starts.map((start) => words.stop(example.end.grid, start));
  const stops = words.listed(names, "or");
  const reason = reasonFor(example, words);
  if (example.bites.length === 0) return words.say("starts_fail_at_once", { stops, reason });
  if (starts.length > 1) return words.say("starts_fail_alike", { stops, reason });
  return words.say("start_fails", { stop: stops, bites: inTurn(example.bites, words), reason });
}

/**
 * @param {readonly Trap[]} traps One, or several that `trapsByReason` has put together.
 * @param {Words} words
 */
export function whyTrapsFail(traps, words) {
  const bites = traps.map((trap) => trap.bite);
  const names = eitherBite(bites, words);
  const { failure } = traps[0];
  if (!failure) return words.say("trap_fails_later", { bites: names });
  const reason = reasonFor(failure, words);
  if (failure.bites.length === 0) return words.say("trap_fails_at_once", { bites: names, reason });
  return words.say("trap_fails", { bite: names, bites: inTurn(failure.bites, words), reason });
}

/**
 * "the ant, then the 2 flies"
 * @param {readonly Bite[]} bites
 * @param {Words} words
 */
function inTurn(bites, words) {
  return bites
    .map((bite) => words.bite(bite))
    .reduce((earlier, bite) => words.say("hints_then", { earlier, bite }));
}
