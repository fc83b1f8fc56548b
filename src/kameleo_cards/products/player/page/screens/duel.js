// Two players: first the choice of an opponent, then the match.

/** @import { Context, Screen } from "./context.js" */
/** @import { Duel, Opponent } from "./duel-state.js" */
import { element } from "../dom.js";
import { duelChoice } from "./duel-choice.js";
import { duelMatch } from "./duel-match.js";
import { dealDuel, hasBegun, isMatchOver, unpackDuel } from "./duel-state.js";

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function duelScreen(context) {
  const root = element("div", { class: "duel" });
  /** @type {Screen | null} */
  let shown = null;

  function unfinishedDuel() {
    const duel = unpackDuel(context.progress.saved("duel"), context);
    return duel && !isMatchOver(duel) ? duel : null;
  }

  /** @param {Screen} screen */
  function show(screen) {
    shown?.leave();
    shown = screen;
    root.replaceChildren(screen.element);
    root.querySelector("h1")?.focus();
  }

  /** @param {Duel} duel */
  function play(duel) {
    show(duelMatch(context, duel, choose));
  }

  /** @param {Opponent} opponent */
  function startAgainst(opponent) {
    const unfinished = unfinishedDuel();
    const isAtStake = unfinished !== null && hasBegun(unfinished);
    if (isAtStake && !window.confirm(context.words.say("player_duel_give_up"))) return;
    play(dealDuel(context.deck, opponent));
  }

  function choose() {
    const unfinished = unfinishedDuel();
    const onResume = unfinished && (() => play(unfinished));
    show(duelChoice(context, startAgainst, onResume));
  }

  const inHand = unfinishedDuel();
  if (inHand) play(inHand);
  else choose();
  return { element: root, leave: () => shown?.leave() };
}
