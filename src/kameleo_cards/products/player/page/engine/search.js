// The careful player's exact chance of winning. That player picks at random among the bites that are not
// stuck at once, so a position's chance is the mean of those that such bites lead to.
//
// Each insect is one bit, so "the insects left" is a number below 2 ** 16. The chameleon moves one stop for
// each insect eaten, so the start and that number tell the whole position, and each start has a flat table.
// The costliest grids have a few hundred thousand positions, which is why the search makes no objects.

import { bitesAt, cellsOf, countBits, maskOf, startAt, stopsOf } from "./rules.js";

/** @import { Cell, Grid, Position } from "../types.js" */

/**
 * In these units every chance is a whole number, so that ties are the same as in Python. A chance is split
 * at most 4 ways at each bite, which needs a factor of 12, and the last three insects need only one between
 * them (1 × 2 × 3 ways). A sum of four chances stays below 2 ** 53, where numbers are exact.
 */
const CERTAIN = 12 ** 7 * 12 ** 7;
const UNKNOWN = -1;

export class Search {
  /** @param {Grid} grid */
  constructor(grid) {
    /** The cell of each bit. */
    this.cells = cellsOf(startAt(grid, 0).remaining);
    this.stopCount = grid.stopCount;
    /** For each stop, the insects of each kind in its line. */
    this.groups = stopsOf(grid).map((stop) =>
      bitesAt(startAt(grid, stop)).map((bite) => this.bitsOf(bite.cells)),
    );
    this.lines = this.groups.map((groups) => groups.reduce((line, group) => line | group, 0));
    /** @type {Map<number, Float64Array>} By start, made when first needed. */
    this.tables = new Map();
  }

  /**
   * A whole number, for comparing with others. It is 0 only if no way on can win.
   * @param {Position} position
   */
  chance({ stop, remaining }) {
    const left = cellsOf(remaining);
    const eaten = this.cells.length - left.length;
    const start = (stop - eaten + this.stopCount) % this.stopCount;
    const table = this.tableFor(start);
    const bits = this.bitsOf(left);
    if (table[bits] === UNKNOWN) this.explore(bits, stop, table);
    return table[bits];
  }

  /** @param {readonly Cell[]} cells */
  bitsOf(cells) {
    return maskOf(cells.map((cell) => this.cells.indexOf(cell)));
  }

  /** @param {number} start */
  tableFor(start) {
    let table = this.tables.get(start);
    if (!table) {
      table = new Float64Array(1 << this.cells.length).fill(UNKNOWN);
      table[0] = CERTAIN;
      this.tables.set(start, table);
    }
    return table;
  }

  /**
   * Fills in the table for this position and all that follow. It returns nothing, since a browser would
   * allocate each large number that it returned.
   * @param {number} left
   * @param {number} stop
   * @param {Float64Array} table
   */
  explore(left, stop, table) {
    const groups = this.groups[stop];
    let safeBites = 0;
    let total = 0;
    for (let index = 0; index < groups.length; index += 1) {
      const eaten = left & groups[index];
      if (eaten === 0) continue;
      const rest = left ^ eaten;
      const onto = (stop + countBits(eaten)) % this.stopCount;
      if (rest === 0 || rest & this.lines[onto]) {
        safeBites += 1;
        if (table[rest] === UNKNOWN) this.explore(rest, onto, table);
        total += table[rest];
      }
    }
    table[left] = safeBites === 0 ? 0 : total / safeBites;
  }
}
