// The solo game: place the chameleon, bite, move on. It mirrors rules/grid.py and rules/solo.py.

/** @import { Bite, Cell, Grid, Kind, Position, Side, Stop } from "../types.js" */

/** @type {readonly Kind[]} */
export const KINDS = ["A", "B", "C", "F"];

/**
 * @param {readonly string[]} rows Of A, B, C, F and ".". Python has checked them.
 * @returns {Grid}
 */
export function parseGrid(rows) {
  const columns = rows[0].length;
  return {
    rows: rows.length,
    columns,
    insects: [...rows.join("")].map((letter) => KINDS.find((kind) => kind === letter) ?? null),
    stopCount: 2 * (rows.length + columns),
  };
}

/**
 * @param {Grid} one
 * @param {Grid} other
 */
export function isSameGrid(one, other) {
  return one.columns === other.columns && one.insects.join() === other.insects.join();
}

/**
 * @param {Grid} grid
 * @returns {Stop[]} Clockwise from top 1.
 */
export function stopsOf(grid) {
  return Array.from({ length: grid.stopCount }, (_, stop) => stop);
}

/**
 * Its row and its column, counted from 0.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function cellSquare(grid, cell) {
  return { row: Math.floor(cell / grid.columns), column: cell % grid.columns };
}

/**
 * Columns count from the left and rows from the top, from 1.
 * @param {Grid} grid
 * @param {Stop} stop
 * @returns {{side: Side, number: number}}
 */
export function stopPlace({ rows, columns, stopCount }, stop) {
  if (stop < columns) return { side: "top", number: stop + 1 };
  if (stop < columns + rows) return { side: "right", number: stop - columns + 1 };
  if (stop < stopCount - rows) return { side: "bottom", number: stopCount - rows - stop };
  return { side: "left", number: stopCount - stop };
}

/**
 * The row or column that a stop faces, gaps included, from the left or the top.
 * @param {Grid} grid
 * @param {Stop} stop
 * @returns {Cell[]}
 */
export function lineOf(grid, stop) {
  const { side, number } = stopPlace(grid, stop);
  if (side === "top" || side === "bottom") {
    return Array.from({ length: grid.rows }, (_, row) => row * grid.columns + number - 1);
  }
  return Array.from({ length: grid.columns }, (_, column) => (number - 1) * grid.columns + column);
}

/**
 * @param {Grid} grid
 * @param {Stop} stop
 * @param {number} distance
 * @returns {Stop}
 */
export function clockwise(grid, stop, distance) {
  return (stop + distance) % grid.stopCount;
}

/**
 * @param {number} mask One bit for each cell.
 * @returns {Cell[]} In reading order.
 */
export function cellsOf(mask) {
  const cells = [];
  for (let cell = 0; mask >> cell > 0; cell += 1) {
    if (mask & (1 << cell)) cells.push(cell);
  }
  return cells;
}

/** @param {readonly Cell[]} cells */
export function maskOf(cells) {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

/** @param {number} mask */
export function countBits(mask) {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/**
 * @param {Grid} grid
 * @param {Stop} stop
 * @returns {Position}
 */
export function startAt(grid, stop) {
  const cells = grid.insects.flatMap((kind, cell) => (kind ? [cell] : []));
  return { grid, stop, remaining: maskOf(cells) };
}

/**
 * Whether the cell holds an insect that is not yet eaten.
 * @param {Position} position
 * @param {Cell} cell
 */
export function isFaceUp({ remaining }, cell) {
  return (remaining & (1 << cell)) !== 0;
}

/**
 * The face-up insects in the line that the chameleon faces. None blocks another.
 * @param {Position} position
 * @returns {Cell[]}
 */
export function facedCells(position) {
  return lineOf(position.grid, position.stop).filter((cell) => isFaceUp(position, cell));
}

/**
 * The legal bites, in the order of `KINDS`. Each takes every insect of its kind in the line.
 * @param {Position} position
 * @returns {Bite[]}
 */
export function bitesAt(position) {
  const { grid, stop } = position;
  const faced = facedCells(position);
  const bites = KINDS.map((kind) => ({
    stop,
    kind,
    cells: faced.filter((cell) => grid.insects[cell] === kind),
  }));
  return bites.filter((bite) => bite.cells.length > 0);
}

/**
 * Eat, then move one stop clockwise for each insect eaten. It throws if the chameleon faces none of the kind.
 * @param {Position} position
 * @param {Kind} kind
 * @returns {Position}
 */
export function afterBite(position, kind) {
  const { grid, stop, remaining } = position;
  const eaten = facedCells(position).filter((cell) => grid.insects[cell] === kind);
  if (eaten.length === 0) throw new RangeError(`there is no ${kind} to bite at stop ${stop}`);
  return { grid, stop: clockwise(grid, stop, eaten.length), remaining: remaining & ~maskOf(eaten) };
}

/** @param {Position} position */
export function isWon(position) {
  return position.remaining === 0;
}

/**
 * Whether the chameleon is stuck here and now. `canWin` looks further.
 * @param {Position} position
 */
export function isLost(position) {
  return !isWon(position) && facedCells(position).length === 0;
}

/** @param {Position} position */
export function countLeft(position) {
  return countBits(position.remaining);
}

/**
 * @param {Grid} grid
 * @param {Stop} start
 * @param {readonly Kind[]} eat
 * @returns {Position[]} The start's, and then one for each bite.
 */
export function replay(grid, start, eat) {
  const history = [startAt(grid, start)];
  for (const kind of eat) history.push(afterBite(history[history.length - 1], kind));
  return history;
}
