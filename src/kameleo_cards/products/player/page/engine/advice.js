// What a hint should point at, in no language. It mirrors advice.py and summary.py in puzzles/reasoning.

import { canWin } from "./chances.js";
import { grouped } from "./grouped.js";
import { afterBite, bitesAt, isLost, startAt, stopsOf } from "./rules.js";
import { ALL_SIGNS, sightings } from "./signs.js";
import { oneTry, safeBites } from "./tries.js";

/** @import { Bite, Grid, Position, Sign, Stop } from "../types.js" */
/** @import { Try } from "./tries.js" */

/**
 * The move that lost a game.
 * @typedef {object} Mistake
 * @property {number} number Of the bite, from 1. It is 0 if the start was wrong.
 * @property {Position | null} before Null if the start was wrong, as is `bite`.
 * @property {Bite | null} bite
 * @property {Position} after
 * @property {Try | null} failure Null if one try is not enough to show it.
 */

/**
 * Starts that fall to one reason.
 * @typedef {object} FailedStarts
 * @property {Stop[]} starts
 * @property {Try} example From the first of them. It has no bites if the reason shows at a glance.
 */

/**
 * A bite that cannot win.
 * @typedef {object} Trap
 * @property {Bite} bite
 * @property {Try | null} failure From the position after the bite. Null if one try is not enough.
 */

/**
 * A position on the way to a win. The bites that are stuck at once are left out.
 * @typedef {object} Choice
 * @property {Bite} bite The one to make.
 * @property {Bite[]} winners
 * @property {Trap[]} traps
 * @property {boolean} isForced
 */

/**
 * @param {readonly Position[]} history
 * @param {readonly Sign[]} known
 * @returns {Mistake | null} Null while the game can still be won.
 */
export function firstMistake(history, known) {
  const number = history.findIndex((position) => !canWin(position));
  if (number < 0) return null;
  const after = history[number];
  const failure = oneTry(after, known);
  if (number === 0) return { number, before: null, bite: null, after, failure };
  const before = history[number - 1];
  const [bite] = bitesAt(before).filter(({ kind }) => afterBite(before, kind).remaining === after.remaining);
  return { number, before, bite, after, failure };
}

/**
 * The most starts that one sign rules out, at a glance if any can be.
 * @param {Grid} grid
 * @returns {FailedStarts | null}
 */
export function tellingStarts(grid) {
  const starts = stopsOf(grid).map((stop) => startAt(grid, stop));
  const atAGlance = starts.flatMap((end) =>
    sightings(end).map((sighting) => ({ start: end.stop, failure: { bites: [], end, sighting } })),
  );
  if (atAGlance.length > 0) return byReason(atAGlance)[0];
  const inOneTry = starts.flatMap((position) => {
    const failure = oneTry(position);
    return failure ? [{ start: position.stop, failure }] : [];
  });
  return byReason(inOneTry).find((group) => group.example.sighting) ?? null;
}

/**
 * The losing bite that is most worth a hint: one that shows a sign, and the sooner the better.
 * @param {Position} position
 * @param {readonly Sign[]} known
 * @returns {Trap | null}
 */
export function tellingTrap(position, known) {
  const isInChapter = known.join() !== ALL_SIGNS.join();
  const ranked = bitesAt(position).flatMap((bite) => {
    const after = afterBite(position, bite.kind);
    const failure = oneTry(after, known);
    if (!failure?.sighting) return [];
    const isOldNews = isInChapter && failure.sighting.sign !== known[0];
    return [{ trap: { bite, failure }, isObvious: isLost(after), isOldNews }];
  });
  ranked.sort(
    (one, other) =>
      Number(one.isObvious) - Number(other.isObvious) ||
      Number(one.isOldNews) - Number(other.isOldNews) ||
      one.trap.failure.bites.length - other.trap.failure.bites.length,
  );
  return ranked[0]?.trap ?? null;
}

/**
 * @param {Position} position
 * @param {Bite} bite
 * @param {readonly Sign[]} known
 * @returns {Choice}
 */
export function choiceAt(position, bite, known) {
  const safe = safeBites(position);
  const winners = safe.filter((option) => canWin(afterBite(position, option.kind)));
  const traps = safe
    .filter((option) => !winners.includes(option))
    .map((option) => ({ bite: option, failure: oneTry(afterBite(position, option.kind), known) }));
  return { bite, winners, traps, isForced: winners.length === 1 && traps.length === 0 };
}

/**
 * Traps share a sentence if they show the same sign at once, or if none is settled by one try.
 * @param {readonly Trap[]} traps Of one position.
 * @returns {Trap[][]} The unsettled ones come last.
 */
export function trapsByReason(traps) {
  const settled = traps.flatMap(({ bite, failure }) => (failure ? [{ bite, failure }] : []));
  const unsettled = traps.filter((trap) => !trap.failure);
  const groups = grouped(settled, ({ bite, failure }) =>
    failure.bites.length > 0 ? bite.kind : reasonOf(failure),
  );
  return unsettled.length > 0 ? [...groups, unsettled] : groups;
}

/**
 * A start may fail in several ways. Each reason in turn is the one that settles most of those left.
 * @param {{start: Stop, failure: Try}[]} ways
 * @returns {FailedStarts[]}
 */
function byReason(ways) {
  if (ways.length === 0) return [];
  const groups = grouped(ways, (way) => reasonOf(way.failure));
  const largest = groups.reduce((best, group) => (group.length > best.length ? group : best));
  const starts = largest.map((way) => way.start);
  const others = ways.filter((way) => !starts.includes(way.start));
  return [{ starts, example: largest[0].failure }, ...byReason(others)];
}

/**
 * Equal for tries that end in the same words.
 * @param {Try} failure
 */
function reasonOf({ end, sighting }) {
  if (!sighting) return String(end.stop);
  const stops = [...sighting.stops].sort((one, other) => one - other);
  return JSON.stringify([sighting.sign, stops, sighting.cells]);
}
