// What a link to a card has skipped: the first lesson, and the chapter's idea.

/** @import { Card } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { Action } from "./table.js" */
import { hasUnseenIdea, isNewcomer, openOverCard } from "./journey.js";

/**
 * Each is a button, with a sentence that invites the player to press it.
 * @param {Context} context
 * @param {Card} card
 * @returns {(Action & {invitation: string})[]}
 */
export function offersFor(context, card) {
  const { words } = context;
  /** @type {(name: "learn" | "idea", label: string, key: string) => Action & {invitation: string}} */
  const offer = (name, label, key) => ({
    name,
    label,
    invitation: words.say(key, { button: label }),
    onClick: () => openOverCard(context, card, name),
  });
  const offers = [];
  if (isNewcomer(context)) offers.push(offer("learn", words.say("player_how"), "player_offer_lesson"));
  if (hasUnseenIdea(context, card)) offers.push(offer("idea", words.say("player_idea"), "player_offer_idea"));
  return offers.map((made, index) => ({ ...made, isPrimary: index === 0 }));
}
