// Shows the screen that the address names, in the player's language.

/** @import { Language, PageData } from "./types.js" */
/** @import { Route } from "./routes.js" */
/** @import { Context, Screen } from "./screens/context.js" */
import { Progress, isClearing } from "./progress.js";
import { routeOf } from "./routes.js";
import { cardScreen } from "./screens/card.js";
import { inLanguage } from "./screens/context.js";
import { duelScreen } from "./screens/duel.js";
import { endingScreen } from "./screens/ending.js";
import { homeScreen } from "./screens/home.js";
import { ideaScreen } from "./screens/idea.js";
import { cardToContinue, ideaOf, isFinished, openCard, returnToCard } from "./screens/journey.js";
import { printScreen } from "./screens/print.js";
import { tutorialScreen } from "./screens/tutorial.js";
import { ignoreDoubleTaps } from "./taps.js";
import { Words } from "./telling/words.js";

/**
 * The language that was chosen here, or else the browser's, or else the page's first.
 * @param {Language[]} languages
 * @param {unknown} chosen
 */
function pickLanguage(languages, chosen) {
  const wishes = [chosen, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  for (const wish of wishes) {
    const language = languages.find(({ code }) => code.toLowerCase() === String(wish).toLowerCase());
    if (language) return language;
  }
  return languages[0];
}

/**
 * @param {Route} route
 * @param {Context} context
 * @returns {Screen}
 */
function screenFor(route, context) {
  switch (route.screen) {
    case "card":
      return cardScreen(context, route.card);
    case "idea": {
      const idea = ideaOf(context, route.card);
      return idea ? ideaScreen(context, route.card, idea) : cardScreen(context, route.card);
    }
    case "learn":
      context.progress.save("tutorial", true);
      return tutorialScreen(context, () => openCard(context, cardToContinue(context)));
    case "lesson": {
      // The card goes on offering the lesson until it is finished or skipped.
      const goBack = returnToCard(context, route.card);
      return tutorialScreen(context, () => {
        context.progress.save("tutorial", true);
        goBack();
      });
    }
    case "duel":
      return duelScreen(context);
    case "print":
      return context.data.links.length > 0 ? printScreen(context) : screenFor({ screen: "unknown" }, context);
    case "ending":
      return endingScreen(context);
    case "unknown":
      return homeScreen(context, context.words.say("player_unknown_link"));
    case "home":
      return homeScreen(context);
  }
}

/**
 * @param {HTMLElement} root
 * @param {PageData} data
 */
export function startApp(root, data) {
  const progress = new Progress(() => window.localStorage);
  /** @type {Screen | null} */
  let screen = null;

  function showAddress() {
    let route = routeOf(location.hash.slice(1), data.decks);
    screen?.leave();
    progress.refresh();
    if (route.screen === "ending" && !isFinished({ progress }, route.deck)) route = { screen: "home" };
    if ("deck" in route) progress.save("deck", route.deck.name);
    const deck = data.decks.find(({ name }) => name === progress.saved("deck")) ?? data.decks[0];
    const language = pickLanguage(data.languages, progress.saved("language"));
    const context = { data, words: new Words(language), language, deck, progress, go };
    screen = screenFor(route, context);
    root.replaceChildren(screen.element);
    document.documentElement.lang = language.code;
    const names = [root.querySelector("h1")?.textContent, inLanguage(deck.titles, context)];
    document.title = [...new Set(names)].filter(Boolean).join(" · ");
  }

  function changeScreen() {
    showAddress();
    window.scrollTo(0, 0);
    root.querySelector("h1")?.focus({ preventScroll: true });
  }

  /**
   * Going to the address that is already open draws its screen anew, and leaves the focus to the caller.
   * @param {string} hash
   */
  function go(hash) {
    const address = hash.replace(/^#/, "");
    if (address === location.hash.slice(1)) showAddress();
    else location.hash = address;
  }

  ignoreDoubleTaps(root);
  window.addEventListener("hashchange", changeScreen);
  // A game left open here would write the last pupil's moves back.
  window.addEventListener("storage", (event) => isClearing(event) && go(""));
  showAddress();
}
