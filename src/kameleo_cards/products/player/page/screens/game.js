// One player's game of one card. Every change is saved at once.

/** @import { Bite, Kind, Position, Puzzle, Stop } from "../types.js" */
/** @import { Progress } from "../progress.js" */
import { afterBite, bitesAt, isLost, isWon, parseGrid, startAt } from "../engine/rules.js";

export class SoloGame {
  /**
   * Takes up the game in hand, as far as its saved moves are legal.
   * @param {Puzzle} card
   * @param {Progress} progress
   */
  constructor(card, progress) {
    const saved = progress.gameOf(card);
    this.card = card;
    this.progress = progress;
    this.grid = parseGrid(card.grid);
    this.hadHints = saved.hadHints;
    /** Empty before the start. @type {Position[]} */
    this.history = [];
    /** @type {Kind[]} */
    this.eaten = [];
    /** The moves taken back, the latest last. A start has no kind. @type {{position: Position, kind?: Kind}[]} */
    this.undone = [];
    const start = card.givenStart ?? saved.start;
    if (start === null || start < 0 || start >= this.grid.stopCount) return;
    let position = startAt(this.grid, start);
    this.history.push(position);
    for (const kind of saved.eat) {
      if (!bitesAt(position).some((bite) => bite.kind === kind)) break;
      position = afterBite(position, kind);
      this.history.push(position);
      this.eaten.push(kind);
    }
  }

  get position() {
    return this.history.at(-1) ?? null;
  }

  get state() {
    if (this.position && isWon(this.position)) return "won";
    return this.position && isLost(this.position) ? "stuck" : "playing";
  }

  get mayPlace() {
    return this.card.givenStart === null && this.eaten.length === 0;
  }

  get mayUndo() {
    return this.history.length > (this.card.givenStart === null ? 0 : 1);
  }

  get mayRedo() {
    return this.undone.length > 0;
  }

  /** A win is recorded at once, so it cannot be taken back. */
  get isFinal() {
    return this.state === "won";
  }

  get earnsStar() {
    return this.state === "won" && !this.hadHints;
  }

  /** Whether hints have cost a star that another game could still earn. */
  get isStarMissed() {
    return this.hadHints && !this.hasStar;
  }

  /** Whether this game or an earlier one has earned the card's star. */
  get hasStar() {
    return this.progress.markOf(this.card) === "unaided";
  }

  /** Whether a hint would now cost the star. */
  get isStarAtStake() {
    return this.state !== "won" && !this.hadHints && !this.hasStar;
  }

  /** @param {Stop} stop */
  place(stop) {
    const position = startAt(this.grid, stop);
    this.history = [position];
    this.undone = [];
    this.save();
    return position;
  }

  /** @param {Bite} bite */
  eat(bite) {
    const position = afterBite(this.history[this.history.length - 1], bite.kind);
    this.history.push(position);
    this.eaten.push(bite.kind);
    this.undone = [];
    this.save();
    return position;
  }

  undo() {
    const position = this.history.pop();
    if (position) this.undone.push({ position, kind: this.eaten.pop() });
    this.save();
  }

  redo() {
    const move = this.undone.pop();
    if (!move) return;
    this.history.push(move.position);
    if (move.kind) this.eaten.push(move.kind);
    this.save();
  }

  /** Hints still count after a restart. Only a win wipes the slate, so that a star can be earned later. */
  restart() {
    if (this.state === "won") this.hadHints = false;
    this.history = this.card.givenStart === null ? [] : this.history.slice(0, 1);
    this.undone = [];
    this.eaten = [];
    this.save();
  }

  noteHint() {
    if (this.state === "won") return;
    this.hadHints = true;
    this.save();
  }

  save() {
    const { card, hadHints } = this;
    if (this.state === "won") this.progress.recordWin(card, hadHints);
    else
      this.progress.saveGame(card, { start: this.history[0]?.stop ?? null, eat: [...this.eaten], hadHints });
  }
}
