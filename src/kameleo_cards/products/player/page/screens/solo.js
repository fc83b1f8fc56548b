// Playing one card alone, with hints, the aid and the explanation.

/** @import { Card, Cell, Marks, Stop } from "../types.js" */
/** @import { Context, Screen } from "./context.js" */
/** @import { Action } from "./table.js" */
import { bitesAt, countLeft } from "../engine/rules.js";
import { hintLadder, why } from "../telling/hints.js";
import { cellRefusal, promptFor, stopRefusal } from "./answers.js";
import { inLanguage } from "./context.js";
import { SoloGame } from "./game.js";
import { isFinished, openNext } from "./journey.js";
import { showSteps } from "./steps.js";
import { createTable } from "./table.js";

const STATE_TONES = /** @type {const} */ ({ playing: "plain", stuck: "bad", won: "good" });

/**
 * @param {Context} context
 * @param {Card} card
 * @returns {Screen}
 */
export function soloScreen(context, card) {
  const { words, progress, deck } = context;
  const game = new SoloGame(card, progress);
  const wasFinished = isFinished(context, deck);
  const chapter = card.chapter === null ? "" : words.say(`chapter_${card.chapter}`);
  const table = createTable(context, {
    title: card.id,
    subtitle: card.title || chapter || inLanguage(deck.titles, context),
    level: card.level,
    onStop,
    onCell,
  });
  const { board } = table;
  let isAidOn = progress.saved("aid") === true;
  let hintsTaken = 0;
  let wasToldTheMove = false;
  /** Counts changes of the board, so that an animation's end can tell whether it is out of date. */
  let scene = 0;
  /** Set while the explanation is open. @type {(() => void) | null} */
  let answerWatcher = null;

  /** @returns {Marks} */
  function aidMarks() {
    return isAidOn && game.position && game.state === "playing" ? { walkOf: game.position } : {};
  }

  /** @returns {Action[]} */
  function actions() {
    /** @type {(name: string, onClick: () => void, more?: Partial<Action>) => Action} */
    const action = (name, onClick, more) => ({ name, label: words.say(`player_${name}`), onClick, ...more });
    if (game.state === "won") {
      const next = action("next", () => openNext(context, card, wasFinished), { isPrimary: true });
      return [action("restart", restart), action("explain", explain), next];
    }
    const isStuck = game.state === "stuck";
    return [
      action("undo", undo, { isDisabled: !game.mayUndo, isPrimary: isStuck }),
      action("restart", restart, { isDisabled: !game.mayUndo }),
      action("hint", hint),
      isStuck ? action("why", tellWhy) : action("aid", toggleAid, { isPressed: isAidOn }),
      action("explain", explain),
    ];
  }

  /** @param {string} [news] What has just happened. */
  function announce(news = "") {
    scene += 1;
    hintsTaken = 0;
    table.element.dataset.state = game.state;
    table.status.textContent = "";
    table.say(`${news} ${promptFor(game, words)}`.trim(), STATE_TONES[game.state]);
    const isByKeyboard = table.element.querySelector(":focus-visible") !== null;
    table.setActions(actions());
    const next = table.element.querySelector('[data-action="next"]');
    if (isByKeyboard && next instanceof HTMLElement) next.focus();
  }

  /** @param {string} [news] */
  function redraw(news) {
    answerWatcher = null;
    board.show(game.grid, game.position, aidMarks());
    if (game.state === "stuck") board.showStuck();
    announce(news);
  }

  /**
   * The game has moved on already, so a tap during the animation meets the new position.
   * @param {Promise<unknown>} animation
   * @param {string} [news]
   */
  async function follow(animation, news) {
    announce(news);
    const animatedScene = scene;
    await animation;
    if (scene !== animatedScene) return;
    board.setMarks(aidMarks());
    if (game.state === "won") board.celebrate();
    if (game.state === "stuck") board.showStuck();
  }

  /** @param {Stop} stop */
  function onStop(stop) {
    if (answerWatcher) return answerWatcher();
    board.finish();
    if (game.mayPlace) {
      board.setMarks({});
      follow(board.place(game.place(stop)));
    } else {
      board.refuseStop(stop);
      refuse(stopRefusal(game, words));
    }
  }

  /** @param {Cell} cell */
  function onCell(cell) {
    if (answerWatcher) return answerWatcher();
    board.finish();
    const before = game.position;
    const bite = before && bitesAt(before).find(({ cells }) => cells.includes(cell));
    if (before && bite) {
      const after = game.eat(bite);
      const news = words.counted("player_ate", bite.cells.length, { bite: words.bite(bite) });
      board.setMarks({});
      follow(board.eat(before, bite, after), game.state === "playing" ? news : "");
    } else {
      board.refuseCell(cell);
      refuse(cellRefusal(game, cell, words));
    }
  }

  /** @param {string} text It takes the place of any hint, so the ladder begins again. */
  function refuse(text) {
    hintsTaken = 0;
    table.status.textContent = "";
    table.say(text, STATE_TONES[game.state]);
  }

  function undo() {
    game.undo();
    redraw(words.say("player_undone"));
  }

  function restart() {
    game.restart();
    redraw();
  }

  /** @param {{text: string, marks: Marks}} advice */
  function advise({ text, marks }) {
    scene += 1;
    game.noteHint();
    board.show(game.grid, game.position, { ...aidMarks(), ...marks });
    table.say(text, "hint");
  }

  function hint() {
    const ladder = hintLadder(card, game.grid, game.history, words);
    hintsTaken = Math.min(hintsTaken + 1, ladder.length);
    const rung = ladder[hintsTaken - 1];
    if (rung.rung === "move") wasToldTheMove = true;
    table.status.textContent = words.say("player_hint_count", { number: hintsTaken, count: ladder.length });
    advise(rung);
  }

  function tellWhy() {
    table.status.textContent = "";
    advise(why(card, game.grid, game.history, words, wasToldTheMove));
  }

  function toggleAid() {
    isAidOn = !isAidOn;
    progress.save("aid", isAidOn);
    redraw();
    if (!isAidOn) return;
    if (!game.position) table.say(words.say("player_aid_later"));
    else table.say(words.counted("player_aid_on", countLeft(game.position), {}));
  }

  function explain() {
    scene += 1;
    game.noteHint();
    const steps = inLanguage(card.explanations, context);
    answerWatcher = showSteps(table, words, { grid: game.grid, steps, onClose: () => redraw() });
  }

  function leave() {
    scene += 1;
    board.destroy();
  }

  progress.save(`card:${deck.name}`, card.id);
  redraw();
  return { element: table.element, leave };
}
