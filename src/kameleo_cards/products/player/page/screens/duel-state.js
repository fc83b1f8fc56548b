// The match in hand: who plays, the score, the pile and the round, and how they are kept over a reload.

import {
  CARDS_TO_WIN,
  NEW_MATCH,
  PLAYERS,
  afterMove,
  afterRound,
  dealRound,
  drawFromPile,
  isRoundOver,
  legalMoves,
  matchWinner,
  turnOf,
} from "../engine/duel.js";
import { parseGrid } from "../engine/rules.js";

/** @import { Card, Deck } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { Match, Player, Round } from "../engine/duel.js" */

/** @typedef {"friend" | "gentle" | "perfect"} Opponent */
/**
 * @typedef {object} Duel
 * @property {Deck} deck It stays the same through a match, whichever the home screen shows.
 * @property {Opponent} opponent The second player.
 * @property {Match} match As it stood when the round was dealt.
 * @property {Card[]} drawn Since the pile was last mixed. The round is played on the last.
 * @property {Round} round
 */

/** @type {readonly Opponent[]} */
export const OPPONENTS = ["friend", "gentle", "perfect"];

/**
 * @param {Deck} deck
 * @param {Opponent} opponent
 * @param {Match} match
 * @param {readonly Card[]} drawnBefore
 * @returns {Duel}
 */
export function dealDuel(deck, opponent, match = NEW_MATCH, drawnBefore = []) {
  const drawn = drawFromPile(deck.cards, drawnBefore, Math.random);
  return { deck, opponent, match, drawn, round: dealRound(match, parseGrid(drawn[drawn.length - 1].grid)) };
}

/**
 * The match, counting the round in hand once that is over.
 * @param {Duel} duel
 */
export function standingOf({ match, round }) {
  return isRoundOver(round) ? afterRound(match, round) : match;
}

/** @param {Duel} duel */
export function isMatchOver(duel) {
  return matchWinner(standingOf(duel)) !== null;
}

/**
 * Whether there is a move or a score to lose.
 * @param {Duel} duel
 */
export function hasBegun({ match, round }) {
  return round.moves.length > 0 || match.cardsKept.some((count) => count > 0);
}

/**
 * The round before a person's latest move, or null if nobody but the computer has moved.
 * @param {Duel} duel
 * @returns {Round | null}
 */
export function roundBeforeUndo(duel) {
  let round = dealRound(duel.match, duel.round.grid);
  let before = null;
  for (const move of duel.round.moves) {
    if (roleOf(duel, turnOf(round)) !== "computer") before = round;
    round = afterMove(round, move);
  }
  return before;
}

/**
 * How the phrases speak of a player: it is the end of their keys.
 * @param {Duel} duel
 * @param {Player} player
 */
export function roleOf({ opponent }, player) {
  if (opponent === "friend") return "player";
  return player === 0 ? "you" : "computer";
}

/**
 * A card is saved as its grid, which still means the same puzzle after the deck is renumbered.
 * @param {Card} card
 */
function savedGridOf(card) {
  return card.grid.join("/");
}

/** @param {Duel} duel */
export function packDuel({ deck, opponent, match, drawn, round }) {
  return { deck: deck.name, opponent, ...match, drawn: drawn.map(savedGridOf), moves: round.moves };
}

/**
 * @param {any} saved Whatever the device holds.
 * @param {Context} context
 * @returns {Duel | null} Null unless it is a legal game on a card that the deck still has.
 */
export function unpackDuel(saved, context) {
  const deck = context.data.decks.find(({ name }) => name === saved?.deck) ?? context.deck;
  const { cards } = deck;
  const { opponent, placer, cardsKept, drawn: grids, moves } = saved ?? {};
  if (!OPPONENTS.includes(opponent) || !PLAYERS.includes(placer)) return null;
  if (![cardsKept, grids, moves].every(Array.isArray) || !isOpenScore(cardsKept)) return null;
  const card = cards.find((candidate) => savedGridOf(candidate) === grids[grids.length - 1]);
  if (!card) return null;

  const match = { placer, cardsKept };
  let round = dealRound(match, parseGrid(card.grid));
  for (const move of moves) {
    if (!legalMoves(round).includes(move)) return null;
    round = afterMove(round, move);
  }
  const earlier = cards.filter((other) => other !== card && grids.includes(savedGridOf(other)));
  return { deck, opponent, match, drawn: [...earlier, card], round };
}

/** @param {number[]} cardsKept */
function isOpenScore(cardsKept) {
  return (
    cardsKept.length === PLAYERS.length &&
    cardsKept.every((count) => Number.isInteger(count) && count >= 0 && count < CARDS_TO_WIN)
  );
}
