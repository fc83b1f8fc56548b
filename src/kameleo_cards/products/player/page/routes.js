// Addresses: "ID" or "DECK/ID" for a card, and names that begin with "!" for other screens.

/** @import { Card, Deck } from "./types.js" */

/**
 * @typedef {{screen: "home" | "unknown" | "learn" | "duel" | "print"}
 *   | {screen: "ending", deck: Deck}
 *   | {screen: "card" | "idea" | "lesson", deck: Deck, card: Card}} Route
 */

/** @param {string} name */
function encodeName(name) {
  return encodeURIComponent(name).replaceAll("!", "%21");
}

/**
 * @param {Deck[]} decks
 * @param {Deck} deck
 * @param {Card} card
 */
export function cardAddress(decks, deck, card) {
  return decks.length > 1 ? `${encodeName(deck.name)}/${encodeName(card.id)}` : encodeName(card.id);
}

/** @param {Deck} deck */
export function endingAddress(deck) {
  return `!end/${encodeName(deck.name)}`;
}

/**
 * @param {"card" | "idea" | "lesson"} screen
 * @param {string[]} names An id, or a deck's name and an id.
 * @param {Deck[]} decks
 * @returns {Route}
 */
function cardRoute(screen, names, decks) {
  for (const deck of decks) {
    const isMeant = names.length === 1 || (names.length === 2 && names[0] === deck.name);
    const card = deck.cards.find(({ id }) => id === names.at(-1));
    if (isMeant && card) return { screen, deck, card };
  }
  return { screen: "unknown" };
}

/**
 * "!idea/" before a card's address opens the idea of its chapter, and "!learn/" the first lesson.
 * Either then leads to that card.
 * @param {string} address Without its "#".
 * @param {Deck[]} decks
 * @returns {Route}
 */
export function routeOf(address, decks) {
  if (address === "") return { screen: "home" };
  if (address === "!learn") return { screen: "learn" };
  if (address === "!duel") return { screen: "duel" };
  if (address === "!print") return { screen: "print" };
  let names;
  try {
    names = address.split("/").map(decodeURIComponent);
  } catch {
    return { screen: "unknown" };
  }
  if (address.startsWith("!idea/")) return cardRoute("idea", names.slice(1), decks);
  if (address.startsWith("!learn/")) return cardRoute("lesson", names.slice(1), decks);
  if (address.startsWith("!end/")) {
    const deck = decks.find(({ name }) => name === names[1]);
    return deck ? { screen: "ending", deck } : { screen: "unknown" };
  }
  return cardRoute("card", names, decks);
}
