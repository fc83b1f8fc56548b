// Who will you play: a friend, or one of the two computers?

/** @import { Context, Screen } from "./context.js" */
/** @import { Opponent } from "./duel-state.js" */
import { button, element } from "../dom.js";
import { OPPONENTS } from "./duel-state.js";
import { icon } from "./icons.js";

/** @type {Record<Opponent, {picture: string, colors: string}>} */
const LOOKS = {
  friend: { picture: "duel", colors: "medium" },
  gentle: { picture: "gentle", colors: "easy" },
  perfect: { picture: "perfect", colors: "expert" },
};

/**
 * @param {Context} context
 * @param {(opponent: Opponent) => void} onChoose
 * @param {(() => void) | null} onResume Null if there is no match to go on with.
 * @returns {Screen}
 */
export function duelChoice(context, onChoose, onResume) {
  const { words } = context;

  /** @param {Opponent} opponent */
  function opponentButton(opponent) {
    const label = [
      icon(LOOKS[opponent].picture),
      element("strong", {}, words.say(`player_duel_${opponent}`)),
      element("span", {}, words.say(`player_duel_${opponent}_note`)),
    ];
    return button(label, () => onChoose(opponent), {
      class: "duel-opponent",
      "data-action": opponent,
      "data-level": LOOKS[opponent].colors,
    });
  }

  const home = button(icon("home"), () => context.go(""), {
    class: "table-home",
    "data-action": "home",
    "aria-label": words.say("player_home"),
  });
  const heading = element("h1", { tabindex: -1 }, words.say("player_duel_title"));
  const resume =
    onResume &&
    button([icon("play"), words.say("player_duel_resume")], onResume, {
      class: "button primary",
      "data-action": "resume",
    });
  const root = element(
    "main",
    { class: "duel-choice", "data-level": "brand" },
    element(
      "header",
      { class: "table-header scalloped" },
      home,
      element("div", { class: "table-titles" }, heading),
    ),
    element(
      "div",
      { class: "duel-offer" },
      element("img", { src: context.data.pictures.portrait, alt: "" }),
      element("p", {}, words.say("player_duel_rule")),
      resume,
      element("h2", {}, words.say("player_duel_choose")),
      element("div", { class: "duel-opponents" }, ...OPPONENTS.map(opponentButton)),
    ),
  );
  return { element: root, leave() {} };
}
