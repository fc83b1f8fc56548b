// The board: it shows positions, marks and moves, and reports taps. Whether a tap is legal is not its business.

/** @import { Bite, Cell, Grid, Marks, Pictures, Position, Stop } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { isSameGrid } from "../engine/rules.js";
import { drawParty, drawRefusal, drawStuck } from "./effects.js";
import { boardBox, CELL_SIZE, cellPoint, stopPoint } from "./geometry.js";
import { cellLabels, stopLabels } from "./labels.js";
import { drawMarks } from "./marks.js";
import { Motion } from "./motion.js";
import { hopPhases, landingPhases, tonguePhases } from "./moves.js";
import { wholeNameRoom } from "./names.js";
import { Scene } from "./scene.js";
import { Targets } from "./targets.js";

/** Kept clear beyond the names at the left and right, in the board's units, unless cells would get too small. */
const SIDE_AIR = 24;
const LEAST_TARGET_PIXELS = 44.1;

/**
 * @typedef {object} BoardOptions
 * @property {Pictures} pictures
 * @property {Words} words
 * @property {(stop: Stop) => void} onStop
 * @property {(cell: Cell) => void} onCell
 */

export class Board {
  #options;
  #room = document.createElement("div");
  #stage = document.createElement("div");
  #resizes = new ResizeObserver(() => this.#fit());
  #motion = new Motion();
  /** @type {{ scene: Scene, targets: Targets } | null} */
  #parts = null;
  /** @type {Position | null} */
  #position = null;
  /** @type {Marks} */
  #marks = {};

  /**
   * @param {HTMLElement} container It needs a size of its own.
   * @param {BoardOptions} options
   */
  constructor(container, options) {
    this.#options = options;
    this.#room.className = "board-room";
    this.#stage.className = "board-stage";
    this.#stage.setAttribute("role", "group");
    this.#stage.setAttribute("aria-label", options.words.say("player_board_name"));
    this.#room.append(this.#stage);
    container.classList.add("board-container");
    container.append(this.#room);
    this.#resizes.observe(this.#room);
  }

  /**
   * Draws at once, and ends any animation.
   * @param {Grid} grid
   * @param {Position | null} position
   * @param {Marks} marks
   */
  show(grid, position, marks = {}) {
    this.finish();
    const scene = this.#sceneOf(grid, position?.stop);
    const isSame =
      position?.stop === this.#position?.stop && position?.remaining === this.#position?.remaining;
    // The count of the last hops stays for as long as the position that they led to.
    if (!isSame) scene.countLayer.replaceChildren();
    this.#position = position;
    scene.draw(position);
    this.setMarks(marks);
  }

  /** @param {Marks} marks */
  setMarks(marks) {
    this.#marks = marks;
    if (this.#parts) drawMarks(this.#parts.scene, marks, this.#position?.stop);
    this.#describe();
  }

  /** @param {Position} position */
  place(position) {
    this.show(position.grid, position);
    const scene = this.#sceneOf(position.grid);
    return this.#motion.play(landingPhases(scene, position.stop), () => scene.movePawn(position.stop));
  }

  /** @param {Position} before @param {Bite} bite @param {Position} after */
  eat(before, bite, after) {
    this.show(before.grid, before);
    const scene = this.#sceneOf(before.grid);
    scene.countLayer.replaceChildren();
    this.#position = after;
    this.#describe();
    return this.#motion.play([...tonguePhases(scene, bite), ...hopPhases(scene, bite)], () =>
      scene.draw(after),
    );
  }

  finish() {
    this.#motion.finish();
  }

  /** @param {Cell} cell */
  refuseCell(cell) {
    const scene = this.#parts?.scene;
    if (scene) drawRefusal(scene, scene.cells[cell], cellPoint(scene.grid, cell));
  }

  /** @param {Stop} stop */
  refuseStop(stop) {
    const scene = this.#parts?.scene;
    if (scene) drawRefusal(scene, scene.pawnBody, stopPoint(scene.grid, stop));
  }

  showStuck() {
    this.finish();
    if (this.#parts && this.#position) drawStuck(this.#parts.scene, this.#position.stop);
  }

  /** A card won with hints earns no star, so its medal has none. */
  celebrate({ hasStar = true } = {}) {
    this.finish();
    if (this.#parts) drawParty(this.#parts.scene, hasStar);
  }

  focus() {
    this.#parts?.targets.current.button.focus({ preventScroll: true });
  }

  destroy() {
    this.finish();
    this.#resizes.disconnect();
    this.#room.remove();
  }

  /**
   * The picture and the buttons last as long as the grid does, and so does the focus.
   * @param {Grid} grid
   * @param {Stop} entrance
   */
  #sceneOf(grid, entrance = 0) {
    const shown = this.#parts?.scene;
    if (shown && isSameGrid(shown.grid, grid)) return shown;
    const { pictures, words, onStop, onCell } = this.#options;
    const hadFocus = this.#stage.contains(document.activeElement);
    const scene = new Scene(grid, pictures, words);
    const targets = new Targets(grid, onStop, onCell);
    this.#parts = { scene, targets };
    this.#stage.replaceChildren(scene.element, ...targets.all.map((target) => target.button));
    this.#fit();
    if (hadFocus) targets.stops[entrance].button.focus({ preventScroll: true });
    return scene;
  }

  #describe() {
    if (!this.#parts) return;
    const { scene, targets } = this.#parts;
    const labels = [stopLabels, cellLabels].flatMap((label) =>
      label(scene.grid, this.#position, this.#marks, this.#options.words),
    );
    targets.describe(labels);
    // Not an insect: the focus also comes here when its button goes away, and one Enter too many would eat it.
    targets.enterAt(this.#position?.stop ?? 0);
  }

  #fit() {
    if (!this.#parts) return;
    const { grid } = this.#parts.scene;
    const { width, height } = boardBox(grid);
    const widthWithAir = width + 2 * SIDE_AIR;
    const widthWithNames = widthWithAir + 2 * wholeNameRoom(grid, this.#options.words);
    const { clientWidth, clientHeight } = this.#room;
    const airyScale = Math.max(clientWidth / widthWithAir, LEAST_TARGET_PIXELS / CELL_SIZE);
    const scale = Math.min(airyScale, clientWidth / width, clientHeight / height);
    this.#stage.style.width = `${width * scale}px`;
    this.#stage.style.height = `${height * scale}px`;
    this.#stage.classList.toggle("board-wide", widthWithNames * scale <= clientWidth);
  }
}
