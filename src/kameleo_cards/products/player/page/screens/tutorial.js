// The first lesson: the rules, learnt by playing one small card with a prompt for each tap.

/** @import { Cell, Marks, Position, Stop } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
/** @import { LessonStep } from "./tutorial-steps.js" */
/** @import { Tone } from "./table.js" */
import { bitesAt, facedCells, isFaceUp, parseGrid, replay } from "../engine/rules.js";
import { createTable } from "./table.js";
import { LESSON_GRID, LESSON_START, LESSON_STEPS } from "./tutorial-steps.js";

const grid = parseGrid(LESSON_GRID);

/** @param {LessonStep} step */
function positionAt({ eaten }) {
  return eaten && replay(grid, LESSON_START, eaten)[eaten.length];
}

/** @param {LessonStep} step */
function stateAt({ wants }) {
  if (wants === "done") return "won";
  return wants === "undo" ? "stuck" : "playing";
}

/** @param {LessonStep} step */
function wantedBite(step) {
  const position = positionAt(step);
  return position && bitesAt(position).find((bite) => bite.kind === step.wants);
}

/**
 * @param {LessonStep} step
 * @param {boolean} needsHelp
 * @returns {Marks}
 */
function marksAt(step, needsHelp) {
  if (step.wants === "place") return { goodStops: [LESSON_START] };
  return step.isUnaided && !needsHelp ? {} : { goodCells: wantedBite(step)?.cells };
}

/**
 * @param {Context} context
 * @param {() => void} onDone Called at the end, or when the lesson is skipped.
 * @returns {Screen}
 */
export function tutorialScreen(context, onDone) {
  const { words } = context;
  const table = createTable(context, {
    title: words.say("player_learn_title"),
    subtitle: words.say("player_learn_goal"),
    onStop: tapStop,
    onCell: tapCell,
  });
  const { board } = table;
  let step = LESSON_STEPS[0];
  let isMoving = false;
  let hasLeft = false;

  /**
   * @param {string} phrase
   * @param {Tone} tone
   */
  function say(phrase, tone) {
    const bite = wantedBite(step);
    const slots = { bite: bite ? words.bite(bite) : "", undo: words.say("player_undo") };
    table.say(words.say(`player_learn_${phrase}`, slots), tone);
  }

  function showStep() {
    const { wants } = step;
    isMoving = false;
    board.show(grid, positionAt(step), marksAt(step, false));
    if (wants === "undo") board.showStuck();
    if (wants === "done") board.celebrate();
    table.element.dataset.step = step.phrase;
    table.element.dataset.state = stateAt(step);
    say(step.phrase, wants === "done" ? "good" : "plain");
    table.setActions(actions());
  }

  /** The buttons keep their places until the end, so that a second tap cannot land on Skip. */
  function actions() {
    if (step.wants === "done") {
      return [{ name: "done", label: words.say("player_learn_done"), onClick: onDone, isPrimary: true }];
    }
    const offer = (/** @type {string} */ name, /** @type {string} */ label) => {
      return {
        name,
        label,
        onClick: advance,
        isPrimary: step.wants === name,
        isDisabled: step.wants !== name,
      };
    };
    return [
      { name: "skip", label: words.say("player_learn_skip"), onClick: onDone },
      offer("undo", words.say("player_undo")),
      offer("next", words.say("player_learn_next")),
    ];
  }

  function nextStep() {
    return LESSON_STEPS[LESSON_STEPS.indexOf(step) + 1];
  }

  function advance() {
    step = nextStep();
    showStep();
  }

  /** Makes the move that the step asks for. */
  async function play() {
    const [before, bite] = [positionAt(step), wantedBite(step)];
    const after = /** @type {Position} */ (positionAt(nextStep()));
    isMoving = true;
    board.setMarks({});
    await (before && bite ? board.eat(before, bite, after) : board.place(after));
    if (!hasLeft) advance();
  }

  /** @param {string} phrase */
  function help(phrase) {
    board.setMarks(marksAt(step, true));
    say(phrase, "hint");
  }

  /** Answers a tap on the board when the step asks for none, and returns whether it was one. */
  function answerUnaskedTap() {
    if (isMoving) board.finish();
    else if (step.wants === "next") advance();
    else if (step.wants === "undo") say("still_stuck", "hint");
    else if (step.wants === "done") board.celebrate();
    else return false;
    return true;
  }

  /** @param {Stop} stop */
  function tapStop(stop) {
    if (answerUnaskedTap()) return;
    if (step.wants === "place" && stop === LESSON_START) {
      play();
    } else {
      board.refuseStop(stop);
      help(step.wants === "place" ? "other_stop" : "no_walking");
    }
  }

  /** @param {Cell} cell */
  function tapCell(cell) {
    if (answerUnaskedTap()) return;
    if (wantedBite(step)?.cells.includes(cell)) {
      play();
    } else {
      board.refuseCell(cell);
      help(mistakeAt(positionAt(step), cell));
    }
  }

  function leave() {
    hasLeft = true;
    board.destroy();
  }

  showStep();
  return { element: table.element, leave };
}

/**
 * The phrase that answers a tap on a cell which the step does not ask for.
 * @param {Position | null} position
 * @param {Cell} cell
 */
function mistakeAt(position, cell) {
  if (!position) return "wrong_place";
  if (facedCells(position).includes(cell)) return "other_bite";
  return isFaceUp(position, cell) ? "wrong_bite" : "no_food";
}
