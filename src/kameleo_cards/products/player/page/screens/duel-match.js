// A match on the table: it takes the players' taps in turn, and makes the computer's moves.

/** @import { Cell, Position, Stop } from "../types.js" */
/** @import { Move } from "../engine/duel.js" */
/** @import { Context, Screen } from "./context.js" */
/** @import { Duel } from "./duel-state.js" */
import { NEW_MATCH, afterMove, isRoundOver, roundWinner, turnOf } from "../engine/duel.js";
import { chooseMove } from "../engine/opponent.js";
import { bitesAt, facedCells } from "../engine/rules.js";
import { dealDuel, isMatchOver, packDuel, roleOf, roundBeforeUndo, standingOf } from "./duel-state.js";
import { duelNews, scoreboard } from "./duel-telling.js";
import { createTable } from "./table.js";
import { undoKeyOf } from "./undo-keys.js";

/** Even with no animation a move takes this long, so that a second tap cannot play for the other player. */
const HANDOVER_MILLISECONDS = 400;
/** Time to see the board before the computer changes it. */
const THINKING_MILLISECONDS = 800;

/** @param {Duel} duel */
function stateOf(duel) {
  if (isMatchOver(duel)) return "match-over";
  return isRoundOver(duel.round) ? "round-over" : "playing";
}

/**
 * @param {Context} context
 * @param {Duel} duel
 * @param {() => void} onNewMatch
 * @returns {Screen}
 */
export function duelMatch(context, duel, onNewMatch) {
  const { words, progress } = context;
  const table = createTable(context, {
    title: words.say(`player_duel_${duel.opponent === "friend" ? "title" : duel.opponent}`),
    subtitle: words.say("player_duel_goal"),
    onStop: tapStop,
    onCell: tapCell,
  });
  const { board } = table;
  let isMoving = false;
  let hasLeft = false;
  let timer = 0;

  function isComputersTurn() {
    return !isRoundOver(duel.round) && roleOf(duel, turnOf(duel.round)) === "computer";
  }

  /** @param {Duel} dealt */
  function begin(dealt) {
    duel = dealt;
    progress.save("duel", packDuel(duel));
    board.show(duel.round.grid, duel.round.position);
    handOver("");
  }

  /**
   * Shows where the match stands, and lets the next player move.
   * @param {string} lastMove In words, if it was the computer's.
   */
  function handOver(lastMove) {
    const { round, opponent } = duel;
    const winner = roundWinner(round);
    const isGoodNews = winner !== null && roleOf(duel, winner) !== "computer";
    isMoving = false;
    table.element.dataset.turn = isRoundOver(round) ? "nobody" : String(turnOf(round));
    table.element.dataset.state = stateOf(duel);
    table.status.replaceChildren(scoreboard(words, duel));
    table.say(`${lastMove} ${duelNews(words, duel)}`.trim(), isGoodNews ? "good" : "plain");
    showActions();
    if (winner !== null) board.showStuck();
    if (isMatchOver(duel) && isGoodNews) board.celebrate();
    if (opponent !== "friend" && isComputersTurn()) {
      timer = window.setTimeout(() => play(chooseMove(round, opponent, Math.random)), THINKING_MILLISECONDS);
    }
  }

  function showActions() {
    const { deck, opponent, round, drawn } = duel;
    const nextCard = {
      name: "next",
      label: words.say("player_duel_next"),
      onClick: () => begin(dealDuel(deck, opponent, standingOf(duel), drawn)),
    };
    const playAgain = {
      name: "again",
      label: words.say("player_duel_again"),
      onClick: () => begin(dealDuel(deck, opponent, NEW_MATCH, drawn)),
    };
    const onward = isMatchOver(duel) ? playAgain : nextCard;
    table.setActions([
      { name: "undo", label: words.say("player_undo"), onClick: undo, isDisabled: !roundBeforeUndo(duel) },
      { name: "new", label: words.say("player_duel_new"), onClick: onNewMatch },
      { ...onward, isPrimary: isRoundOver(round), isDisabled: !isRoundOver(round) },
    ]);
  }

  /** It takes back the computer's answer too. A card that is put away stays so. */
  function undo() {
    if (isMoving) return table.say(words.say("player_duel_wait"));
    window.clearTimeout(timer);
    begin({ ...duel, round: roundBeforeUndo(duel) ?? duel.round });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (undoKeyOf(event) !== "undo") return;
    event.preventDefault();
    undo();
  }

  /** @param {Move} move */
  async function play(move) {
    const { grid, position: before } = duel.round;
    const bite = before && bitesAt(before).find(({ kind }) => kind === move);
    const wasComputer = isComputersTurn();
    duel = { ...duel, round: afterMove(duel.round, move) };
    progress.save("duel", packDuel(duel));
    const after = /** @type {Position} */ (duel.round.position);
    isMoving = true;
    table.element.dataset.turn = "moving";
    await Promise.all([
      bite ? board.eat(before, bite, after) : board.place(after),
      new Promise((resolve) => (timer = window.setTimeout(resolve, HANDOVER_MILLISECONDS))),
    ]);
    if (hasLeft) return;
    if (!wasComputer) handOver("");
    else if (bite) handOver(words.say("player_duel_computer_ate", { bite: words.bite(bite) }));
    else handOver(words.say("player_duel_computer_placed", { stop: words.stop(grid, after.stop) }));
  }

  /** Answers a tap that comes when no person is to move, and returns whether it was one. */
  function answerOutOfTurn() {
    if (isMoving) table.say(words.say("player_duel_wait"));
    else if (isComputersTurn()) remind("player_duel_wait");
    else if (isRoundOver(duel.round)) remind("player_duel_over");
    else return false;
    return true;
  }

  /** @param {string} [key] The phrase to say first. */
  function remind(key) {
    const news = duelNews(words, duel);
    table.say(key ? `${words.say(key)} ${news}` : news, "hint");
  }

  /** @param {Stop} stop */
  function tapStop(stop) {
    if (answerOutOfTurn()) return;
    if (duel.round.position) {
      board.refuseStop(stop);
      remind("player_duel_placed_already");
    } else {
      play(stop);
    }
  }

  /** @param {Cell} cell */
  function tapCell(cell) {
    if (answerOutOfTurn()) return;
    const { grid, position } = duel.round;
    const kind = grid.insects[cell];
    if (kind && position && facedCells(position).includes(cell)) {
      play(kind);
    } else {
      board.refuseCell(cell);
      remind(position ? "player_duel_not_food" : undefined);
    }
  }

  function leave() {
    hasLeft = true;
    window.clearTimeout(timer);
    document.removeEventListener("keydown", onKey);
    board.destroy();
  }

  document.addEventListener("keydown", onKey);
  begin(duel);
  return { element: table.element, leave };
}
