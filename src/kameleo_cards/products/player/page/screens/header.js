// The band at the top of a screen: the way home, the title, and a card's level.

/** @import { Level } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { button, element } from "../dom.js";
import { icon } from "./icons.js";
import { levelBadge } from "./levels.js";

/** @typedef {{title: string, subtitle?: string, level?: Level | null}} Titles */

/**
 * Without `go`, there is no way home.
 * @param {{words: Words, go?: (hash: string) => void}} context
 * @param {Titles} titles
 */
export function screenHeader({ words, go }, { title, subtitle, level }) {
  const home =
    go &&
    button(icon("home"), () => go(""), {
      class: "table-home",
      "data-action": "home",
      "aria-label": words.say("player_home"),
    });
  return element(
    "header",
    { class: "table-header scalloped" },
    home,
    element(
      "div",
      { class: "table-titles" },
      element("h1", { tabindex: -1 }, title),
      subtitle && element("p", { class: "table-subtitle" }, subtitle),
    ),
    level && levelBadge(level, words),
  );
}
