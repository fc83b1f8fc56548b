// What a player sees when every card of a deck is solved.

/** @import { Context, Screen } from "./context.js" */
import { button, element } from "../dom.js";
import { inLanguage } from "./context.js";
import { icon } from "./icons.js";
import { cardToContinue, isFinished, openCard } from "./journey.js";
import { tally } from "./shelf.js";

/**
 * @param {Context} context
 * @returns {Screen}
 */
export function endingScreen(context) {
  const { data, deck, words, progress } = context;
  const hasAllStars = deck.cards.every((card) => progress.markOf(card) === "unaided");
  const nextDeck = data.decks.find((other) => !isFinished(context, other));
  const onward = nextDeck && { ...context, deck: nextDeck };
  const nextButton =
    onward &&
    button(
      [icon("next"), inLanguage(onward.deck.titles, context)],
      () => openCard(onward, cardToContinue(onward)),
      {
        class: "button primary",
        "data-action": "next",
      },
    );
  const page = element(
    "main",
    { class: "ending" },
    element("div", { class: "ending-stars" }, icon("star"), icon("star"), icon("star")),
    element("img", { src: data.pictures.portrait, alt: "" }),
    element("h1", { tabindex: -1 }, words.say("player_ending")),
    element("p", {}, words.say(hasAllStars ? "player_ending_all_stars" : "player_ending_more_stars")),
    tally(context),
    element(
      "div",
      { class: "ending-ways" },
      button([icon("home"), words.say("player_home")], () => context.go(""), { "data-action": "home" }),
      nextButton,
    ),
  );
  return { element: page, leave() {} };
}
