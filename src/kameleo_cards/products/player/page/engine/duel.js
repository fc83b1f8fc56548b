// The two-player game: a round on one card, and the match to three cards. It mirrors rules/duel.py.

import { afterBite, bitesAt, isLost, isWon, startAt, stopsOf } from "./rules.js";

/** @import { Grid, Kind, Position, Stop } from "../types.js" */

/** @typedef {0 | 1} Player */
/** @typedef {Stop | Kind} Move A stop to place the chameleon on, or a kind to bite. */
/** @typedef {{grid: Grid, placer: Player, position: Position | null, moves: Move[]}} Round */
/** @typedef {{placer: Player, cardsKept: [number, number]}} Match */

export const CARDS_TO_WIN = 3;

/** @type {readonly Player[]} */
export const PLAYERS = [0, 1];

/** @type {Match} */
export const NEW_MATCH = { placer: 0, cardsKept: [0, 0] };

/**
 * @param {Player} player
 * @returns {Player}
 */
function otherPlayer(player) {
  return player === 0 ? 1 : 0;
}

/**
 * @param {Match} match
 * @param {Grid} grid
 * @returns {Round}
 */
export function dealRound(match, grid) {
  return { grid, placer: match.placer, position: null, moves: [] };
}

/**
 * One player places the chameleon, the other bites first, and then they take turns.
 * @param {Round} round
 */
export function turnOf({ placer, moves }) {
  return moves.length % 2 === 0 ? placer : otherPlayer(placer);
}

/**
 * Whoever cannot bite while insects remain loses.
 * @param {Round} round
 */
export function roundWinner(round) {
  return round.position && isLost(round.position) ? otherPlayer(turnOf(round)) : null;
}

/**
 * A round that is over and has no winner is a draw: every insect is eaten.
 * @param {Round} round
 */
export function isRoundOver({ position }) {
  return position !== null && (isWon(position) || isLost(position));
}

/**
 * @param {Round} round
 * @returns {Move[]}
 */
export function legalMoves({ grid, position }) {
  if (position) return bitesAt(position).map((bite) => bite.kind);
  return stopsOf(grid);
}

/**
 * It throws if the move is not legal.
 * @param {Round} round
 * @param {Move} move
 * @returns {Round}
 */
export function afterMove(round, move) {
  const moves = [...round.moves, move];
  if (typeof move === "number") {
    if (round.position) throw new RangeError("the chameleon is already placed");
    return { ...round, moves, position: startAt(round.grid, move) };
  }
  if (!round.position) throw new RangeError("the chameleon must be placed first");
  return { ...round, moves, position: afterBite(round.position, move) };
}

/**
 * The winner keeps the card and the loser places next. After a draw, the other player places.
 * @param {Match} match
 * @param {Round} round
 * @returns {Match}
 */
export function afterRound(match, round) {
  if (!isRoundOver(round)) throw new RangeError("the round is not over");
  const winner = roundWinner(round);
  if (winner === null) return { ...match, placer: otherPlayer(round.placer) };
  const [first, second] = match.cardsKept;
  return { placer: otherPlayer(winner), cardsKept: winner === 0 ? [first + 1, second] : [first, second + 1] };
}

/** @param {Match} match */
export function matchWinner({ cardsKept }) {
  return PLAYERS.find((player) => cardsKept[player] >= CARDS_TO_WIN) ?? null;
}

/**
 * @template Item
 * @param {readonly Item[]} items
 * @param {() => number} chance Like `Math.random`.
 */
export function pickAtRandom(items, chance) {
  return items[Math.floor(chance() * items.length)];
}

/**
 * A card at random. None comes up again until the pile is used up.
 * @template Item
 * @param {readonly Item[]} cards
 * @param {readonly Item[]} drawn Since the pile was last mixed.
 * @param {() => number} chance
 * @returns {Item[]} What `drawn` becomes. The new card is its last.
 */
export function drawFromPile(cards, drawn, chance) {
  const pile = cards.filter((card) => !drawn.includes(card));
  return pile.length > 0 ? [...drawn, pickAtRandom(pile, chance)] : [pickAtRandom(cards, chance)];
}
