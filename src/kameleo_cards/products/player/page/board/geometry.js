// Where things are on the board. A cell is 100 wide, the grid's top left corner is (0, 0), and y runs down.

/** @import { Cell, Grid, Side, Stop } from "../types.js" */
import { cellSquare, lineOf, stopPlace } from "../engine/rules.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

export const CELL_SIZE = 100;

/**
 * How far from the grid's edge are: a stop, the end of its lit line, the middle of its name, and the board's edge.
 * The chameleon is drawn at `pawnScale`.
 */
const WIDE_RING = { stop: 50, beamEnd: 90, name: 112, room: 126, pawnScale: 1 };
/** It leaves five cells 44 px each on a screen of 320 px. */
const NARROW_RING = { stop: 40, beamEnd: 72, name: 91, room: 104, pawnScale: 0.82 };
const MOST_CELLS_IN_WIDE_RING = 4;

/** Degrees clockwise from facing up. @type {Record<Side, number>} */
const FACING = { top: 180, right: 270, bottom: 0, left: 90 };
const TRACK_POINTS_PER_STOP = 12;

/** @param {Grid} grid */
export function ringOf(grid) {
  return Math.max(grid.rows, grid.columns) > MOST_CELLS_IN_WIDE_RING ? NARROW_RING : WIDE_RING;
}

/** @param {Grid} grid @returns {Box} */
export function boardBox(grid) {
  const { room } = ringOf(grid);
  return {
    x: -room,
    y: -room,
    width: grid.columns * CELL_SIZE + 2 * room,
    height: grid.rows * CELL_SIZE + 2 * room,
  };
}

/**
 * A stop stands in row or column -1, or in the one after the last.
 * @param {Grid} grid
 * @param {Stop} stop
 */
export function stopSquare(grid, stop) {
  const { side, number } = stopPlace(grid, stop);
  return {
    top: { row: -1, column: number - 1 },
    right: { row: number - 1, column: grid.columns },
    bottom: { row: grid.rows, column: number - 1 },
    left: { row: number - 1, column: -1 },
  }[side];
}

/** @param {{ row: number, column: number }} square @returns {Point} */
function squareCentre({ row, column }) {
  return { x: (column + 0.5) * CELL_SIZE, y: (row + 0.5) * CELL_SIZE };
}

/** @param {Grid} grid @param {Cell} cell */
export function cellPoint(grid, cell) {
  return squareCentre(cellSquare(grid, cell));
}

/**
 * @param {Grid} grid
 * @param {Stop} stop
 * @param {number} fromEdge How far from the grid, if not on the ring.
 */
export function stopPoint(grid, stop, fromEdge = ringOf(grid).stop) {
  const outwards = fromEdge - CELL_SIZE / 2;
  const { x, y } = squareCentre(stopSquare(grid, stop));
  const radians = (FACING[stopPlace(grid, stop).side] * Math.PI) / 180;
  return { x: Math.round(x - Math.sin(radians) * outwards), y: Math.round(y + Math.cos(radians) * outwards) };
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function pointBetween(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * A point of the ring, and the way to face the grid from there.
 * @param {Grid} grid
 * @param {number} distance In stops from top 1: 2.5 is half way from stop 2 to stop 3.
 */
export function ringPose(grid, distance) {
  const stop = Math.floor(distance) % grid.stopCount;
  const next = (stop + 1) % grid.stopCount;
  const share = distance % 1;
  const { side } = stopPlace(grid, stop);
  const [from, to] = [stopPoint(grid, stop), stopPoint(grid, next)];
  if (side === stopPlace(grid, next).side) return { ...pointBetween(from, to, share), angle: FACING[side] };
  const corner = side === "top" || side === "bottom" ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const point = pointBetween(pointBetween(from, corner, share), pointBetween(corner, to, share), share);
  return { ...point, angle: FACING[side] + 90 * share };
}

/**
 * SVG path data along the ring.
 * @param {Grid} grid
 * @param {Stop} from
 * @param {number} length In stops.
 */
export function trackPath(grid, from, length) {
  const count = Math.round(length * TRACK_POINTS_PER_STOP);
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = ringPose(grid, from + (length * index) / count);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}

/** @param {Point[]} points @param {number} margin @returns {Box} */
export function boxAround(points, margin) {
  const [across, down] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...across) - margin, Math.min(...down) - margin];
  return { x, y, width: Math.max(...across) + margin - x, height: Math.max(...down) + margin - y };
}

/**
 * The centres of the cells that a stop faces.
 * @param {Grid} grid
 * @param {Stop} stop
 */
export function linePoints(grid, stop) {
  return lineOf(grid, stop).map((cell) => cellPoint(grid, cell));
}
