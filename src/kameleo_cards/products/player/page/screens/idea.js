// The idea that opens a chapter, shown on a grid of its own.

/** @import { Card, Idea } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
import { parseGrid } from "../engine/rules.js";
import { browserTrail } from "../visit.js";
import { returnToCard } from "./journey.js";
import { showSteps } from "./steps.js";
import { createTable } from "./table.js";

/**
 * @param {Context} context
 * @param {Card} card The one that it leads to.
 * @param {Idea} idea
 * @returns {Screen}
 */
export function ideaScreen(context, card, idea) {
  const { words } = context;
  const table = createTable(context, {
    title: words.say(`chapter_${card.chapter}`),
    subtitle: words.say("player_idea_of", { number: String(card.chapter) }),
    onStop: () => telling.answerTap(),
    onCell: () => telling.answerTap(),
  });
  const telling = showSteps(table, words, {
    grid: parseGrid(idea.grid),
    steps: idea.steps,
    trail: browserTrail(),
    onClose: returnToCard(context, card),
  });
  context.progress.save(`idea:${card.chapter}`, true);

  function leave() {
    telling.stop();
    table.board.destroy();
  }

  return { element: table.element, leave };
}
