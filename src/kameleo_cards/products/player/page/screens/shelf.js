// A deck's cards on the home screen, grouped by chapter or level, with what is solved.

/** @import { Card } from "../types.js" */
/** @import { Mark } from "../progress.js" */
/** @import { Context } from "./context.js" */
import { button, element } from "../dom.js";
import { grouped } from "../engine/grouped.js";
import { icon } from "./icons.js";
import { addressOf, ideaOf, openCard, openIdea, unsolvedAmong } from "./journey.js";
import { levelBadge, levelDots } from "./levels.js";

/** @param {Mark} mark */
function markIcon(mark) {
  if (mark === "none") return null;
  return element("span", { class: `mark mark-${mark}` }, icon(mark === "unaided" ? "star" : "tick"));
}

/**
 * How many of the deck's cards have each mark. It is also the key to the marks.
 * @param {Context} context
 */
export function tally({ deck, progress, words }) {
  const marks = deck.cards.map((card) => progress.markOf(card));
  const solved = marks.filter((mark) => mark !== "none").length;
  const unaided = marks.filter((mark) => mark === "unaided").length;
  return element(
    "p",
    { class: "tally" },
    element(
      "span",
      {},
      markIcon("solved"),
      words.say("player_tally", { number: solved, count: marks.length }),
    ),
    element("span", {}, markIcon("unaided"), words.say("player_tally_unaided", { number: unaided })),
  );
}

/**
 * @param {Context} context
 * @param {Card} card
 */
function cardLink(context, card) {
  const { words } = context;
  const mark = context.progress.markOf(card);
  const facts = [card.id, card.title, words.say(`level_${card.level}`)];
  if (mark !== "none") facts.push(words.say(`player_mark_${mark}`));
  const link = element(
    "a",
    {
      class: "card-link",
      href: `#${addressOf(context, card)}`,
      title: card.title || null,
      "aria-label": facts.filter(Boolean).join(", "),
      "data-card": card.id,
      "data-level": card.level,
      "data-mark": mark,
    },
    element("span", {}, card.id),
    card.chapter !== null && levelDots(card.level),
    markIcon(mark),
  );
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openCard(context, card);
  });
  return element("li", {}, link);
}

/**
 * @param {Context} context
 * @param {Card[]} cards
 */
function cardGroup(context, cards) {
  const { words } = context;
  const [first] = cards;
  const name =
    first.chapter === null
      ? levelBadge(first.level, words)
      : `${first.chapter}. ${words.say(`chapter_${first.chapter}`)}`;
  const ideaButton =
    ideaOf(context, first) &&
    button(
      [icon("idea"), words.say("player_idea")],
      () => openIdea(context, unsolvedAmong(context, cards)[0] ?? first),
      { "data-action": "idea", "aria-label": words.say("player_idea_of", { number: String(first.chapter) }) },
    );
  return element(
    "section",
    { class: "group", "data-level": first.level },
    element("div", { class: "group-header scalloped" }, element("h3", {}, name), ideaButton),
    element("ul", {}, ...cards.map((card) => cardLink(context, card))),
  );
}

/** @param {Context} context */
export function shelf(context) {
  const groups = grouped(context.deck.cards, (card) => card.chapter ?? card.level);
  return element("div", { class: "shelf" }, ...groups.map((cards) => cardGroup(context, cards)));
}
