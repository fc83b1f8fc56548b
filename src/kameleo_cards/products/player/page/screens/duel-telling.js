// What a match says: the score, whose turn it is, and why a round has ended.

/** @import { Player } from "../engine/duel.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { Duel } from "./duel-state.js" */
import { element } from "../dom.js";
import { CARDS_TO_WIN, PLAYERS, isRoundOver, roundWinner, turnOf } from "../engine/duel.js";
import { isMatchOver, roleOf, standingOf } from "./duel-state.js";
import { icon } from "./icons.js";

/**
 * @param {Words} words
 * @param {Duel} duel
 * @param {Player} player
 * @param {"name" | "place" | "bite" | "stuck" | "keeps" | "wins"} topic
 */
function sayOf(words, duel, player, topic) {
  return words.say(`player_duel_${topic}_${roleOf(duel, player)}`, { number: player + 1 });
}

/**
 * Who must do what now, or else how the round has ended.
 * @param {Words} words
 * @param {Duel} duel
 */
export function duelNews(words, duel) {
  const { round } = duel;
  if (!isRoundOver(round)) return sayOf(words, duel, turnOf(round), round.position ? "bite" : "place");
  const winner = roundWinner(round);
  if (winner === null) return words.say("player_duel_draw");
  const prize = isMatchOver(duel) ? "wins" : "keeps";
  return `${sayOf(words, duel, turnOf(round), "stuck")} ${sayOf(words, duel, winner, prize)}`;
}

/**
 * A panel for each player, with a place for each card to win.
 * An arrow marks whose turn it is.
 * @param {Words} words
 * @param {Duel} duel
 */
export function scoreboard(words, duel) {
  const { cardsKept } = standingOf(duel);
  const turn = isRoundOver(duel.round) ? null : turnOf(duel.round);
  const panels = PLAYERS.map((player) => {
    const count = cardsKept[player];
    const hasWon = player === roundWinner(duel.round);
    const places = Array.from({ length: CARDS_TO_WIN }, (_, index) =>
      index < count ? element("span", { class: "duel-kept" }, icon("star")) : element("span"),
    );
    const score = words.say("player_duel_score", { count, total: CARDS_TO_WIN });
    return element(
      "li",
      {
        "data-player": player,
        "data-cards": count,
        "data-won": hasWon,
        "aria-current": player === turn && "true",
      },
      element("strong", {}, player === turn && icon("play"), sayOf(words, duel, player, "name")),
      element("span", { class: "duel-cards", role: "img", "aria-label": score }, ...places),
    );
  });
  return element("ul", { class: "duel-score" }, ...panels);
}
