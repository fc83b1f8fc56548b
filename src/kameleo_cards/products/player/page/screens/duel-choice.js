// Who will you play: a friend, or one of the two computers?

/** @import { Context, Screen } from "./context.js" */
/** @import { Opponent } from "./duel-state.js" */
import { button, element } from "../dom.js";
import { OPPONENTS } from "./duel-state.js";
import { screenHeader } from "./header.js";
import { icon } from "./icons.js";

/** @type {Record<Opponent, string>} */
const OPPONENT_LEVELS = { friend: "medium", gentle: "easy", perfect: "expert" };
/** @type {Record<Opponent, string>} */
const OPPONENT_ICONS = { friend: "duel", gentle: "robot", perfect: "champion" };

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
      icon(OPPONENT_ICONS[opponent]),
      element("strong", {}, words.say(`player_duel_${opponent}`)),
      element("span", {}, words.say(`player_duel_${opponent}_note`)),
    ];
    return button(label, () => onChoose(opponent), {
      class: "button duel-opponent",
      "data-action": opponent,
      "data-level": OPPONENT_LEVELS[opponent],
    });
  }

  const resume =
    onResume &&
    button([icon("play"), words.say("player_duel_resume")], onResume, {
      class: "button primary duel-resume",
      "data-action": "resume",
    });
  const root = element(
    "main",
    { class: "duel-choice" },
    screenHeader(context, { title: words.say("player_duel_title") }),
    element(
      "div",
      { class: "duel-offer" },
      element("img", { src: context.data.pictures.portrait, alt: "" }),
      resume ?? element("p", {}, words.say("player_duel_rule")),
      element("h2", {}, words.say("player_duel_choose")),
      element("div", { class: "duel-opponents" }, ...OPPONENTS.map(opponentButton)),
    ),
  );
  return { element: root, leave() {} };
}
