// The way through a deck: which card comes next, and when a chapter's idea comes before it.

/** @import { Card, Deck } from "../types.js" */
/** @import { Context } from "./context.js" */
import { cardAddress, endingAddress } from "../routes.js";
import { currentVisit, noteInVisit } from "../visit.js";

/**
 * @param {Context} context
 * @param {Card} card
 */
export function addressOf(context, card) {
  return cardAddress(context.data.decks, context.deck, card);
}

/**
 * @param {Context} context
 * @param {Card} card
 */
export function ideaOf(context, card) {
  return card.chapter === null ? null : (context.language.ideas[card.chapter] ?? null);
}

/**
 * @param {Pick<Context, "progress">} context
 * @param {Card[]} cards
 */
export function unsolvedAmong(context, cards) {
  return cards.filter((card) => context.progress.markOf(card) === "none");
}

/**
 * @param {Pick<Context, "progress">} context
 * @param {Deck} deck
 */
export function isFinished(context, deck) {
  return unsolvedAmong(context, deck.cards).length === 0;
}

/** @param {Context} context */
export function isNewcomer(context) {
  const isUntouched = (/** @type {Deck} */ { cards }) =>
    unsolvedAmong(context, cards).length === cards.length;
  return !context.progress.saved("tutorial") && context.data.decks.every(isUntouched);
}

/**
 * @param {Context} context
 * @param {Card} card
 */
export function hasUnseenIdea(context, card) {
  return ideaOf(context, card) !== null && !context.progress.saved(`idea:${card.chapter}`);
}

/**
 * The card that was open last, or the first unsolved one after it. A finished deck begins again.
 * @param {Context} context
 */
export function cardToContinue(context) {
  const { cards, name } = context.deck;
  const lastId = context.progress.saved(`card:${name}`);
  const last = cards.findIndex(({ id }) => id === lastId);
  return unsolvedAmong(context, [...cards.slice(Math.max(last, 0)), ...cards])[0] ?? cards[0];
}

/**
 * @param {Context} context
 * @param {Card} card
 */
export function openIdea(context, card) {
  context.go(`!idea/${addressOf(context, card)}`);
}

/**
 * Opens the lesson or the idea so that the browser's Back closes it, and shows the card.
 * @param {Context} context
 * @param {Card} card
 * @param {"learn" | "idea"} screen
 */
export function openOverCard(context, card, screen) {
  const address = addressOf(context, card);
  if (location.hash !== `#${address}`) history.pushState(null, "", `#${address}`);
  context.go(`!${screen}/${address}`);
  noteInVisit({ isOverCard: true });
}

/**
 * Returns what leaves the lesson or the idea for its card, so that Back does not open it again.
 * @param {Context} context
 * @param {Card} card
 */
export function returnToCard(context, card) {
  let hasLeft = false;
  return () => {
    if (hasLeft) return;
    hasLeft = true;
    if (currentVisit().isOverCard) history.back();
    else location.replace(`#${addressOf(context, card)}`);
  };
}

/**
 * Opens a card, by way of its chapter's idea if that is new to the player.
 * @param {Context} context
 * @param {Card} card
 */
export function openCard(context, card) {
  if (hasUnseenIdea(context, card)) openOverCard(context, card, "idea");
  else context.go(addressOf(context, card));
}

/**
 * Goes on after a win: to the next unsolved card, or to the ending. In a deck that was finished before,
 * the cards simply follow in order.
 * @param {Context} context
 * @param {Card} card
 * @param {boolean} wasFinished
 */
export function openNext(context, card, wasFinished) {
  const { cards } = context.deck;
  const later = cards.slice(cards.indexOf(card) + 1);
  const [next] = wasFinished ? later : unsolvedAmong(context, [...later, ...cards]);
  if (next) openCard(context, next);
  else context.go(endingAddress(context.deck));
}
