// Help with a card that cannot be won. It says so, blames no move, and never names one to make.

/** @import { Grid, Position } from "../types.js" */
/** @import { Coach } from "../telling/coach.js" */
/** @import { Answer } from "../telling/hints.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { LostCard } from "./types.js" */
import { firstMistake, tellingStarts } from "../engine/advice.js";
import { whyItFails } from "../telling/hints.js";
import { failedStartMarks } from "../telling/marks.js";
import { whyStartsFail } from "../telling/reasons.js";

/**
 * @param {LostCard} card
 * @param {Grid} grid
 * @param {Words} words
 * @returns {Coach}
 */
export function lostCoachFor(card, grid, words) {
  /**
   * Why the start of this game fails. Before there is one, why the most starts do, if one reason shows it.
   * @param {readonly Position[]} history
   * @returns {Answer | null}
   */
  function reasonIn(history) {
    const start = firstMistake(history, card.signs);
    if (start) return whyItFails(card, start, history, words);
    const failed = tellingStarts(grid);
    return failed && { text: whyStartsFail(failed, words), marks: failedStartMarks(failed) };
  }

  /** @param {readonly Position[]} history */
  function why(history) {
    const reason = reasonIn(history);
    if (!reason) return { text: card.verdict, marks: {} };
    return { text: `${card.verdict} ${reason.text}`, marks: reason.marks };
  }

  return { hints: (history) => [{ rung: "reason", ...why(history) }], why, steps: () => card.steps };
}
