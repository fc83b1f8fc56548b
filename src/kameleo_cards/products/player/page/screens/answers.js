// What the solo game says: how things stand, and why a tap was no move.

/** @import { Cell } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { SoloGame } from "./game.js" */
import { isFaceUp } from "../engine/rules.js";

/**
 * @param {SoloGame} game
 * @param {Words} words
 */
function praiseFor(game, words) {
  if (game.earnsStar) return words.say("player_won_unaided");
  if (!game.isStarMissed) return words.say("player_won");
  return words.say("player_won_with_hints", { button: words.say("player_restart") });
}

/**
 * What the player can do now.
 * @param {SoloGame} game
 * @param {Words} words
 */
export function promptFor(game, words) {
  if (!game.position) return words.say("player_pick_start");
  const stop = words.stop(game.grid, game.position.stop);
  if (game.state === "won") return praiseFor(game, words);
  if (game.state === "stuck")
    return words.say(game.mayPlace ? "player_empty_start" : "player_stuck", { stop });
  if (game.mayPlace) return words.say("player_placed", { stop });
  return words.say(game.eaten.length === 0 ? "player_given_start" : "player_your_bite", { stop });
}

/**
 * @param {SoloGame} game
 * @param {Words} words
 */
export function stopRefusal(game, words) {
  if (game.state === "won") return words.say("player_already_won");
  if (game.state === "stuck") return words.say("player_still_stuck");
  return words.say(game.eaten.length === 0 ? "player_start_is_given" : "player_no_walking");
}

/**
 * @param {SoloGame} game
 * @param {Cell} cell
 * @param {Words} words
 */
export function cellRefusal(game, cell, words) {
  if (!game.position) return words.say("player_start_first");
  if (game.state === "won") return words.say("player_already_won");
  if (game.state === "stuck") return game.mayPlace ? promptFor(game, words) : words.say("player_still_stuck");
  return words.say(isFaceUp(game.position, cell) ? "player_out_of_line" : "player_gap");
}
