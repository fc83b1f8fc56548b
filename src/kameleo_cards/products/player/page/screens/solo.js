// Playing one card alone, with hints, the aid and the explanation.

/** @import { Cell, Marks, Stop } from "../types.js" */
/** @import { Coach } from "../telling/coach.js" */
/** @import { Trail } from "../visit.js" */
/** @import { SoloGame } from "./game.js" */
/** @import { Action, TableContext } from "./table.js" */
import { bitesAt, countLeft } from "../engine/rules.js";
import { isAboutTheWalk } from "../telling/marks.js";
import { cellRefusal, promptFor, stopRefusal } from "./answers.js";
import { icon } from "./icons.js";
import { showSteps } from "./steps.js";
import { createTable } from "./table.js";
import { undoKeyOf } from "./undo-keys.js";

/**
 * What differs between a card in its deck and a card on trial.
 * @typedef {object} Setting
 * @property {string} deckTitle
 * @property {Coach} coach
 * @property {Trail} trail
 * @property {(Action & {invitation: string})[]} [offers] Until the first move, these stand in for the
 *   buttons that need one.
 * @property {Action[]} [afterWin] The ways on.
 * @property {string} [greeting] Said before the first prompt.
 * @property {() => void} [onChange] Called whenever `mayUndo` or `mayRedo` may have changed.
 */

const CHAPTER_OF_THE_WALK = 3;
const STATE_TONES = /** @type {const} */ ({ playing: "plain", stuck: "bad", won: "good" });

/**
 * @param {TableContext} context
 * @param {SoloGame} game
 * @param {Setting} setting
 */
export function soloScreen(context, game, setting) {
  const { words } = context;
  const { card, progress } = game;
  const { coach, trail, afterWin = [], onChange } = setting;
  const chapter = card.chapter === null ? "" : words.say(`chapter_${card.chapter}`);
  const table = createTable(context, {
    title: card.id,
    subtitle: card.title || chapter || setting.deckTitle,
    level: card.level,
    onStop,
    onCell,
  });
  const { board } = table;
  let isAidOn = progress.saved("aid") === true;
  let hintsTaken = 0;
  let wasToldTheMove = false;
  /** Counts changes of the board, so that an animation's end can tell whether it is out of date. */
  let boardChanges = 0;
  /** Set while the explanation is open. @type {ReturnType<typeof showSteps> | null} */
  let explanation = null;
  /** Says no to the question about the star, while that is open. @type {(() => void) | null} */
  let decline = null;
  let offers = setting.offers ?? [];
  let knowsTheWalk = isAidOn || progress.saved(`idea:${CHAPTER_OF_THE_WALK}`) === true;

  /** @returns {Marks} */
  function aidMarks() {
    return isAidOn && game.position && game.state === "playing" ? { walkOf: game.position } : {};
  }

  /** @returns {Action[]} */
  function actions() {
    /** @type {(name: string, onClick: () => void, more?: Partial<Action>) => Action} */
    const action = (name, onClick, more) => ({ name, label: words.say(`player_${name}`), onClick, ...more });
    if (game.state === "won") return [action("restart", restart), action("explain", explain), ...afterWin];
    const isStuck = game.state === "stuck";
    const aid = action("aid", toggleAid, { isPressed: isAidOn, isDisabled: isStuck });
    if (offers.length > 0) return [...offers, action("hint", hint), aid, action("explain", explain)];
    return [
      action("undo", undo, { isDisabled: !game.mayUndo, isPrimary: isStuck }),
      action("restart", restart, { isDisabled: !game.mayUndo }),
      action("hint", hint),
      action("why", askWhy, { isDisabled: !game.mayUndo }),
      aid,
      action("explain", explain),
    ];
  }

  /** Says what help costs, for as long as it costs anything. */
  function showStake(key = game.state === "stuck" ? "player_star_why_is_free" : "player_star_at_stake") {
    if (game.isStarAtStake) table.status.replaceChildren(icon("star") ?? "", words.say(key));
    else table.status.replaceChildren();
  }

  /** @param {string} [news] What has just happened. */
  function announce(news = "") {
    boardChanges += 1;
    hintsTaken = 0;
    wasToldTheMove = false;
    if (game.mayUndo) offers = [];
    table.element.dataset.state = game.state;
    showStake();
    const sentences = [news, offers[0]?.invitation, promptFor(game, words)];
    const iconName = game.earnsStar ? "star" : undefined;
    table.say(sentences.filter(Boolean).join(" "), STATE_TONES[game.state], iconName);
    const isByKeyboard = table.element.querySelector(":focus-visible") !== null;
    table.setActions(actions());
    const next = table.element.querySelector('[data-action="next"]');
    if (isByKeyboard && next instanceof HTMLElement) next.focus();
    onChange?.();
  }

  /** @param {string} [news] */
  function redraw(news) {
    explanation?.stop();
    explanation = null;
    decline = null;
    trail.dropQuestion();
    board.show(game.grid, game.position, aidMarks());
    if (game.state === "stuck") board.showStuck();
    announce(news);
  }

  /**
   * The game has moved on already, so a tap during the animation meets the new position.
   * @param {Promise<unknown>} animation
   * @param {string} [news]
   */
  async function followMove(animation, news) {
    announce(news);
    const changesAtStart = boardChanges;
    await animation;
    if (boardChanges !== changesAtStart) return;
    board.setMarks(aidMarks());
    if (game.state === "won") board.celebrate({ hasStar: game.earnsStar });
    if (game.state === "stuck") board.showStuck();
  }

  /** @param {Stop} stop */
  function onStop(stop) {
    if (explanation) return explanation.answerTap();
    decline?.();
    board.finish();
    if (game.mayPlace) {
      board.setMarks({});
      followMove(board.place(game.place(stop)));
    } else {
      board.refuseStop(stop);
      refuse(stopRefusal(game, words));
    }
  }

  /** @param {Cell} cell */
  function onCell(cell) {
    if (explanation) return explanation.answerTap();
    decline?.();
    board.finish();
    const before = game.position;
    const bite = before && bitesAt(before).find(({ cells }) => cells.includes(cell));
    if (before && bite) {
      const after = game.eat(bite);
      const news = words.counted("player_ate", bite.cells.length, { bite: words.bite(bite) });
      board.setMarks({});
      followMove(board.eat(before, bite, after), game.state === "playing" ? news : "");
    } else {
      board.refuseCell(cell);
      refuse(cellRefusal(game, cell, words));
    }
  }

  /** @param {string} text It takes the place of any hint, so the ladder begins again. */
  function refuse(text) {
    hintsTaken = 0;
    showStake();
    table.say(text, STATE_TONES[game.state]);
  }

  function isOpenToUndo() {
    return !explanation && !game.isFinal;
  }

  function undo() {
    game.undo();
    redraw(words.say("player_undone"));
  }

  function redo() {
    game.redo();
    redraw(words.say("player_redone"));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") decline?.();
    const command = undoKeyOf(event);
    if (!command || !isOpenToUndo()) return;
    event.preventDefault();
    if (command === "undo" && game.mayUndo) undo();
    if (command === "redo" && game.mayRedo) redo();
  }

  function restart() {
    game.restart();
    redraw();
  }

  /** @param {{text: string, marks: Marks}} advice */
  function advise({ text, marks }) {
    boardChanges += 1;
    board.show(game.grid, game.position, { ...aidMarks(), ...marks });
    const needsGloss = !knowsTheWalk && isAboutTheWalk(marks);
    table.say(needsGloss ? `${text} ${words.say("player_walk_is")}` : text, "hint");
    if (needsGloss) knowsTheWalk = true;
  }

  function hint() {
    const ladder = coach.hints(game.history);
    hintsTaken = Math.min(hintsTaken + 1, ladder.length);
    const given = ladder[hintsTaken - 1];
    if (given.rung === "move") wasToldTheMove = true;
    table.status.textContent = words.say("player_hint_count", { number: hintsTaken, count: ladder.length });
    // The first hint in a stuck game says no more than Why?, which is free then.
    const isFree = game.state === "stuck" && hintsTaken === 1 && !wasToldTheMove;
    if (!isFree) game.noteHint();
    else if (game.isStarAtStake) showStake("player_star_at_stake");
    advise(given);
  }

  /**
   * Gives help that counts as a hint. If that would cost the star, the player is asked first.
   * @param {string} question The key of a phrase.
   * @param {() => void} help
   */
  function offerHelp(question, help) {
    function accept() {
      decline = null;
      game.noteHint();
      help();
    }
    if (!game.isStarAtStake) return accept();
    const cameByHistory = trail.step() !== undefined;
    if (!cameByHistory) trail.ask();
    decline = () => {
      redraw();
      if (cameByHistory) trail.close();
    };
    table.status.replaceChildren();
    table.say(words.say(question), "hint", "star");
    table.setActions([
      {
        name: "keep",
        iconName: "star",
        label: words.say("player_star_keep"),
        onClick: decline,
        isPrimary: true,
      },
      { name: "spend", iconName: "hint", label: words.say("player_star_spend"), onClick: accept },
    ]);
  }

  /** A stuck game is plainly lost, and its answer never tells the move, so it is free. */
  function askWhy() {
    if (game.state === "stuck") tellWhy();
    else offerHelp("player_star_ask_why", tellWhy);
  }

  function tellWhy() {
    trail.dropQuestion();
    showStake();
    table.setActions(actions());
    advise(coach.why(game.history, wasToldTheMove));
  }

  function toggleAid() {
    isAidOn = !isAidOn;
    progress.save("aid", isAidOn);
    redraw();
    if (!isAidOn) return;
    if (!game.position) table.say(words.say("player_aid_later"));
    else table.say(words.counted("player_aid_on", countLeft(game.position)));
  }

  function explain() {
    offerHelp("player_star_ask_explain", () => {
      if (trail.step() === undefined) trail.open();
      boardChanges += 1;
      const telling = { grid: game.grid, steps: coach.steps(), trail, onClose: trail.close };
      explanation = showSteps(table, words, telling);
      onChange?.();
    });
  }

  /**
   * Opens or closes the explanation, as the trail says.
   * @param {string} [news]
   */
  function followTrail(news) {
    redraw(news);
    if (trail.step() !== undefined) explain();
  }

  function leave() {
    boardChanges += 1;
    explanation?.stop();
    document.removeEventListener("keydown", onKey);
    stopFollowing();
    board.destroy();
  }

  document.addEventListener("keydown", onKey);
  const stopFollowing = trail.follow(() => {
    // Dropping a question is a move back too, which must not wipe what was said since.
    if (explanation || decline || trail.step() !== undefined) followTrail();
  });
  followTrail(setting.greeting);
  return {
    element: table.element,
    leave,
    mayUndo: () => isOpenToUndo() && game.mayUndo,
    mayRedo: () => isOpenToUndo() && game.mayRedo,
    undo,
    redo,
  };
}
