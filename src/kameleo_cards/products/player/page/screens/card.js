// A card in its deck: it is played for a star, its game is kept, and the next card follows.

/** @import { Card } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
import { coachFor } from "../telling/coach.js";
import { browserTrail } from "../visit.js";
import { inLanguage } from "./context.js";
import { SoloGame } from "./game.js";
import { isFinished, openNext } from "./journey.js";
import { offersFor } from "./offers.js";
import { soloScreen } from "./solo.js";

/**
 * @param {Context} context
 * @param {Card} card
 * @returns {Screen}
 */
export function cardScreen(context, card) {
  const { words, progress, deck } = context;
  const game = new SoloGame(card, progress);
  const wasFinished = isFinished(context, deck);
  const next = {
    name: "next",
    label: words.say("player_next"),
    onClick: () => openNext(context, card, wasFinished),
    isPrimary: true,
  };
  progress.save(`card:${deck.name}`, card.id);
  return soloScreen(context, game, {
    deckTitle: inLanguage(deck.titles, context),
    coach: coachFor(card, game.grid, words),
    trail: browserTrail(),
    offers: game.mayUndo ? [] : offersFor(context, card),
    afterWin: [next],
  });
}
