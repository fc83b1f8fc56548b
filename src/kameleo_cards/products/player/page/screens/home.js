// The first screen: the way into a game, the decks and their cards, and what grown-ups need.

/** @import { Deck } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
import { button, element } from "../dom.js";
import { inLanguage } from "./context.js";
import { icon } from "./icons.js";
import { cardToContinue, isNewcomer, openCard, unsolvedAmong } from "./journey.js";
import { shelf, tally } from "./shelf.js";

/**
 * Draws home again after a setting has changed, and keeps the player's place on it.
 * @param {Context} context
 * @param {string} selector Of what has the focus afterwards.
 */
function redrawHome(context, selector) {
  const { scrollY } = window;
  context.go(location.hash);
  window.scrollTo(0, scrollY);
  const focused = document.querySelector(selector);
  if (focused instanceof HTMLElement) focused.focus();
}

/** @param {Context} context */
function waysToPlay(context) {
  const { data, words, progress, deck } = context;
  const hasBegun =
    progress.saved(`card:${deck.name}`) !== null ||
    unsolvedAmong(context, deck.cards).length < deck.cards.length;
  const play = () =>
    isNewcomer(context) && !hasBegun ? context.go("!learn") : openCard(context, cardToContinue(context));
  return element(
    "div",
    { class: "ways" },
    button([icon("play"), words.say(hasBegun ? "player_continue" : "player_play")], play, {
      class: "button primary big",
      "data-action": "play",
    }),
    button([icon("learn"), words.say("player_how")], () => context.go("!learn"), {
      "data-action": "learn",
    }),
    button([icon("duel"), words.say("player_two")], () => context.go("!duel"), { "data-action": "duel" }),
    data.links.length > 0 &&
      button([icon("print"), words.say("player_print")], () => context.go("!print"), {
        class: "button wide",
        "data-action": "print",
      }),
  );
}

/** @param {Context} context */
function deckTabs(context) {
  /** @param {Deck} deck */
  function tab(deck) {
    function choose() {
      context.progress.save("deck", deck.name);
      redrawHome(context, '[data-deck][aria-pressed="true"]');
    }
    const attributes = { "data-deck": deck.name, "aria-pressed": String(deck === context.deck) };
    return button(inLanguage(deck.titles, context), choose, attributes);
  }
  const attributes = { class: "decks", "aria-label": context.words.say("player_decks") };
  return element("nav", attributes, ...context.data.decks.map(tab));
}

/** @param {Context} context */
function languageChoice(context) {
  const options = context.data.languages.map(({ code, name }) =>
    element("option", { value: code, lang: code, selected: code === context.language.code }, name),
  );
  const attributes = { id: "language", "aria-label": context.words.say("player_language") };
  const choice = element("select", attributes, ...options);
  choice.addEventListener("change", () => {
    context.progress.save("language", choice.value);
    redrawHome(context, "#language");
  });
  return choice;
}

/** @param {Context} context */
function resetControl(context) {
  const { words } = context;
  function reset() {
    context.progress.reset();
    redrawHome(context, '[data-action="play"]');
  }
  const dialog = element("dialog", { "aria-labelledby": "reset-question" });
  dialog.append(
    element("p", { id: "reset-question" }, words.say("player_reset_question")),
    button(words.say("player_reset_no"), () => dialog.close(), { "data-action": "reset-no" }),
    button(words.say("player_reset_yes"), reset, {
      class: "button primary",
      "data-action": "reset-yes",
      "data-level": "hard",
    }),
  );
  const ask = button(words.say("player_reset"), () => dialog.showModal(), { "data-action": "reset" });
  return element("div", {}, ask, dialog);
}

/**
 * @param {Context} context
 * @param {string} [notice] Why the player is here and not where a link led.
 * @returns {Screen}
 */
export function homeScreen(context, notice) {
  const { data, words } = context;
  const hasDecks = data.decks.length > 1;
  const deckTitle = inLanguage(context.deck.titles, context);
  const header = element(
    "header",
    { class: "hero scalloped" },
    data.languages.length > 1 && languageChoice(context),
    element("img", { src: data.pictures.portrait, alt: "" }),
    element(
      "div",
      {},
      element("h1", { tabindex: -1 }, hasDecks ? "Kameleo" : deckTitle),
      element("p", {}, words.say("player_tagline")),
    ),
  );
  const main = element(
    "main",
    {},
    notice && element("p", { id: "notice", role: "alert" }, notice),
    waysToPlay(context),
    element("h2", {}, words.say("player_cards")),
    hasDecks && deckTabs(context),
    tally(context),
    shelf(context),
  );
  const footer = element("footer", {}, resetControl(context), element("p", {}, context.language.credit));
  return {
    element: element("div", { class: "home" }, header, main, footer),
    leave() {},
  };
}
