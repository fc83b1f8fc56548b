// Hints as a ladder: a question that points at a sign, then the reason, then the move.
// The words are those of wording/hints.py, and each hint adds its marks for the board.

import { choiceAt, firstMistake, tellingStarts, tellingTrap, trapsByReason } from "../engine/advice.js";
import { bestStart, hintedBite } from "../engine/chances.js";
import { oneTry } from "../engine/tries.js";
import { failedStartMarks, failureMarks, questionMarks, trapMarks } from "./marks.js";
import { aboutSign, eitherBite, reasonFor, whyStartsFail, whyTrapsFail } from "./reasons.js";

/** @import { Card, Grid, Hint, Marks, Position, Puzzle, Sighting } from "../types.js" */
/** @import { Choice, Mistake } from "../engine/advice.js" */
/** @import { Words } from "./words.js" */

/** @typedef {{text: string, marks: Marks}} Answer */

/**
 * For a game that is not yet won.
 * @param {Card} card
 * @param {Grid} grid
 * @param {readonly Position[]} history The game's positions. It is empty before the start.
 * @param {Words} words
 * @returns {Hint[]} The last one is always the move.
 */
export function hintLadder(card, grid, history, words) {
  const mistake = firstMistake(history, card.signs);
  if (mistake) {
    return [
      { rung: "reason", ...whyLost(card, mistake, history, words) },
      { rung: "move", ...wayBack(card, grid, mistake, words) },
    ];
  }
  return history.length > 0 ? hintsForABite(card, history, words) : hintsForTheStart(card, grid, words);
}

/**
 * Why a game is lost. In one that is not, it gives nothing away unless a hint already has.
 * @param {Card} card
 * @param {Grid} grid
 * @param {readonly Position[]} history
 * @param {Words} words
 * @param {boolean} wasToldTheMove
 * @returns {Answer}
 */
export function why(card, grid, history, words, wasToldTheMove) {
  const mistake = firstMistake(history, card.signs);
  if (mistake) return whyLost(card, mistake, history, words);
  if (history.length === 0 || !wasToldTheMove) return { text: words.say("hint_can_win"), marks: {} };
  const position = history[history.length - 1];
  const choice = choiceAt(position, hintedBite(position, card.solution), card.signs);
  const [firstTold] = trapsByReason(choice.traps).flat();
  const trouble = firstTold ? trapMarks(firstTold, history.length) : {};
  return { text: explainChoice(grid, choice, words), marks: { ...trouble, goodCells: choice.bite.cells } };
}

/**
 * @param {Card} card
 * @param {Grid} grid
 * @param {Words} words
 * @returns {Hint[]}
 */
function hintsForTheStart(card, grid, words) {
  const start = bestStart(grid, card.solution.start);
  const text = words.say("clue_start", { stop: words.stop(grid, start) });
  /** @type {Hint} */
  const move = { rung: "move", text, marks: { goodStops: [start] } };
  const failed = tellingStarts(grid);
  if (!failed?.example.sighting) return [move];
  return [
    questionAbout("ask_start", grid, failed.example.sighting, words),
    { rung: "reason", text: whyStartsFail(failed, words), marks: failedStartMarks(failed) },
    move,
  ];
}

/**
 * @param {Card} card
 * @param {readonly Position[]} history
 * @param {Words} words
 * @returns {Hint[]}
 */
function hintsForABite(card, history, words) {
  const position = history[history.length - 1];
  const bite = hintedBite(position, card.solution);
  const text = words.say("hint_eat", { bite: words.bite(bite) });
  /** @type {Hint} */
  const move = { rung: "move", text, marks: { goodCells: bite.cells } };
  const trap = tellingTrap(position, card.signs);
  if (!trap?.failure?.sighting) return [move];
  return [
    questionAbout("ask_bite", position.grid, trap.failure.sighting, words),
    { rung: "reason", text: whyTrapsFail([trap], words), marks: trapMarks(trap, history.length) },
    move,
  ];
}

/**
 * @param {"ask_start" | "ask_bite"} prefix
 * @param {Grid} grid
 * @param {Sighting} sighting
 * @param {Words} words
 * @returns {Hint}
 */
function questionAbout(prefix, grid, sighting, words) {
  return { rung: "question", text: aboutSign(prefix, grid, sighting, words), marks: questionMarks(sighting) };
}

/**
 * Names the move that went wrong, and says why.
 * @param {Card} card
 * @param {Mistake} mistake
 * @param {readonly Position[]} history
 * @param {Words} words
 * @returns {Answer}
 */
function whyLost(card, mistake, history, words) {
  const { number, bite, after } = mistake;
  const verdict = bite
    ? words.say("hint_wrong_bite", { number, stop: words.stop(after.grid, bite.stop) })
    : words.say("hint_wrong_start");
  const { text, marks } = whyItFails(card, mistake, history, words);
  return { text: `${verdict} ${text}`, marks };
}

/**
 * If one try does not show why the move fails, the first sign since then is added.
 * @param {Puzzle} card
 * @param {Mistake} mistake
 * @param {readonly Position[]} history
 * @param {Words} words
 * @returns {Answer}
 */
export function whyItFails(card, mistake, history, words) {
  const reason = whatOneTryShows(mistake, words);
  const sign = mistake.failure ? null : firstSignSeen(card, history, words);
  if (!sign) return reason;
  return { text: `${reason.text} ${sign.text}`, marks: { ...reason.marks, ...sign.marks } };
}

/**
 * @param {Mistake} mistake
 * @param {Words} words
 * @returns {Answer}
 */
function whatOneTryShows({ number, bite, after, failure }, words) {
  if (bite) {
    const trap = { bite, failure };
    return { text: whyTrapsFail([trap], words), marks: trapMarks(trap, number) };
  }
  if (failure) {
    const failed = { starts: [after.stop], example: failure };
    return { text: whyStartsFail(failed, words), marks: failedStartMarks(failed) };
  }
  const text = words.say("start_fails_later", { stop: words.stop(after.grid, after.stop) });
  return { text, marks: { crossedStops: [after.stop] } };
}

/**
 * @param {Puzzle} card
 * @param {readonly Position[]} history
 * @param {Words} words
 * @returns {Answer | null}
 */
function firstSignSeen(card, history, words) {
  for (const [number, position] of history.entries()) {
    const seen = oneTry(position, card.signs);
    if (seen && seen.bites.length === 0) {
      const text = words.say("hint_after", { number, reason: reasonFor(seen, words) });
      return { text, marks: failureMarks(seen) };
    }
  }
  return null;
}

/**
 * @param {Card} card
 * @param {Grid} grid
 * @param {Mistake} mistake
 * @param {Words} words
 * @returns {Answer}
 */
function wayBack(card, grid, { before }, words) {
  if (!before) {
    const start = bestStart(grid, card.solution.start);
    const text = words.say("hint_start_again", { stop: words.stop(grid, start) });
    return { text, marks: { goodStops: [start] } };
  }
  const bite = hintedBite(before, card.solution);
  const text = words.say("hint_go_back", { stop: words.stop(grid, before.stop), bite: words.bite(bite) });
  return { text, marks: { goodStops: [before.stop], goodCells: bite.cells } };
}

/**
 * Why the hinted bite is the one to make.
 * @param {Grid} grid
 * @param {Choice} choice
 * @param {Words} words
 */
function explainChoice(grid, choice, words) {
  const bite = words.bite(choice.bite);
  if (choice.isForced) return words.say("hint_forced", { bite });
  const traps = trapsByReason(choice.traps).map((alike) => whyTrapsFail(alike, words));
  if (choice.winners.length === 1) return [...traps, words.say("short_so_eat", { bite })].join(" ");
  const slots = { stop: words.stop(grid, choice.bite.stop), bites: eitherBite(choice.winners, words), bite };
  return [...traps, words.say("short_several_win", slots)].join(" ");
}
