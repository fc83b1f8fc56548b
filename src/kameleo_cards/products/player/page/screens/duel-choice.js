// Who will you play: a friend, or one of the two computers?

/** @import { Context, Screen } from "./context.js" */
/** @import { Opponent } from "./duel-state.js" */
import { svgShape } from "../board/shapes.js";
import { button, element } from "../dom.js";
import { OPPONENTS } from "./duel-state.js";
import { icon } from "./icons.js";

/** @type {Record<Opponent, string>} */
const OPPONENT_LEVELS = { friend: "medium", gentle: "easy", perfect: "expert" };

/** Paths in a square of 24, as the icons are. */
const ROBOT_HEAD =
  "M6 7h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM1.5 12v4M22.5 12v4";
const ROBOT_FACES = {
  gentle: "M12 7V3M9 11.5v1M15 11.5v1M8.5 16c2 2.2 5 2.2 7 0",
  perfect: "M7.5 7 7 2.5l2.7 2L12 1.5l2.3 3 2.7-2-.5 4.5M8 11.5l2 1M16 11.5l-2 1M9 17c2 .6 4 .4 6-.6",
};

/** @param {Opponent} opponent */
function opponentPicture(opponent) {
  if (opponent === "friend") return icon("duel");
  const robot = svgShape("path", { d: ROBOT_HEAD + ROBOT_FACES[opponent] });
  return svgShape("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, robot);
}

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
      opponentPicture(opponent),
      element("strong", {}, words.say(`player_duel_${opponent}`)),
      element("span", {}, words.say(`player_duel_${opponent}_note`)),
    ];
    return button(label, () => onChoose(opponent), {
      class: "button duel-opponent",
      "data-action": opponent,
      "data-level": OPPONENT_LEVELS[opponent],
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
      class: "button primary duel-resume",
      "data-action": "resume",
    });
  const root = element(
    "main",
    { class: "duel-choice" },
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
      resume ?? element("p", {}, words.say("player_duel_rule")),
      element("h2", {}, words.say("player_duel_choose")),
      element("div", { class: "duel-opponents" }, ...OPPONENTS.map(opponentButton)),
    ),
  );
  return { element: root, leave() {} };
}
