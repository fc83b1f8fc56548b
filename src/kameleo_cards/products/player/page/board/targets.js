// The clear buttons that lie over the picture, and the arrow keys that move among them.

/** @import { Cell, Grid, Stop } from "../types.js" */
/** @import { Box } from "./geometry.js" */
import { cellSquare, stopPlace, stopsOf } from "../engine/rules.js";
import { boardBox, boxAround, CELL_SIZE, cellPoint, ringOf, stopPoint, stopSquare } from "./geometry.js";

/** @typedef {{ button: HTMLButtonElement, row: number, column: number }} Target */

/** In rows and columns. @type {Record<string, [number, number] | undefined>} */
const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Targets {
  /** @param {Grid} grid @param {(stop: Stop) => void} onStop @param {(cell: Cell) => void} onCell */
  constructor(grid, onStop, onCell) {
    this.grid = grid;
    this.stops = stopsOf(grid).map((stop) => {
      const ends = [CELL_SIZE / 2, ringOf(grid).room - CELL_SIZE / 2].map((fromEdge) =>
        stopPoint(grid, stop, fromEdge),
      );
      const button = this.makeButton("stop", stop, boxAround(ends, CELL_SIZE / 2), onStop);
      button.dataset.side = stopPlace(grid, stop).side;
      return { button, ...stopSquare(grid, stop) };
    });
    this.cells = grid.insects.map((_, cell) => {
      const button = this.makeButton("cell", cell, boxAround([cellPoint(grid, cell)], CELL_SIZE / 2), onCell);
      return { button, ...cellSquare(grid, cell) };
    });
    this.all = [...this.stops, ...this.cells];
    /** Where the focus comes in from elsewhere. @type {Target} */
    this.entrance = this.stops[0];
    /** The one in the tab order: that with the focus, or else the entrance. @type {Target} */
    this.current = this.entrance;
    this.current.button.tabIndex = 0;
    for (const target of this.all) {
      target.button.addEventListener("focus", () => this.makeCurrent(target));
      target.button.addEventListener("blur", () => this.makeCurrent(this.entrance));
      target.button.addEventListener("keydown", (event) => this.followArrow(target, event));
    }
  }

  /**
   * @param {"stop" | "cell"} name
   * @param {number} index
   * @param {Box} box
   * @param {(index: number) => void} onTap
   */
  makeButton(name, index, box, onTap) {
    const whole = boardBox(this.grid);
    const button = document.createElement("button");
    button.type = "button";
    button.className = "board-target";
    button.tabIndex = -1;
    button.dataset[name] = String(index);
    button.style.left = `${(100 * (box.x - whole.x)) / whole.width}%`;
    button.style.top = `${(100 * (box.y - whole.y)) / whole.height}%`;
    button.style.width = `${(100 * box.width) / whole.width}%`;
    button.style.height = `${(100 * box.height) / whole.height}%`;
    button.addEventListener("click", () => onTap(index));
    return button;
  }

  /** @param {Stop} stop */
  enterAt(stop) {
    this.entrance = this.stops[stop];
    if (document.activeElement !== this.current.button) this.makeCurrent(this.entrance);
  }

  /** @param {Target} target */
  makeCurrent(target) {
    this.current.button.tabIndex = -1;
    this.current = target;
    target.button.tabIndex = 0;
  }

  /** @param {Target} from @param {KeyboardEvent} event */
  followArrow(from, event) {
    const step = ARROW_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const [row, column] = [from.row + step[0], from.column + step[1]];
    // The corners hold nothing, so a step into one goes on round it.
    const inGrid = (/** @type {number} */ index, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, index));
    const roundCorner = step[0]
      ? this.at(row, inGrid(column, this.grid.columns))
      : this.at(inGrid(row, this.grid.rows), column);
    (this.at(row, column) ?? roundCorner)?.button.focus();
  }

  /** @param {number} row @param {number} column */
  at(row, column) {
    return this.all.find((target) => target.row === row && target.column === column);
  }

  /** @param {string[]} labels Those of the stops, then those of the cells. */
  describe(labels) {
    this.all.forEach(({ button }, index) => button.setAttribute("aria-label", labels[index]));
  }
}
