// Draws what a hint or an explanation points at. Each mark has a shape of its own, so none needs its colour.

/** @import { Bite, Grid, Marks, Stop } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { sureStops, walkOf } from "../engine/signs.js";
import { boxAround, cellPoint, linePoints, ringOf, ringPose, stopPoint, trackPath } from "./geometry.js";
import {
  badgeShape,
  biteShape,
  crossShape,
  shapeGroup,
  shapesAt,
  squareShape,
  starShape,
  svgShape,
} from "./shapes.js";

/** @typedef {Bite & {number: number}} NumberedBite */

/** In stops. It leaves the arrow after the walk's last stop outside. */
const END_BAR_BEYOND_STOP = 0.36;
const TILE_CORNER = { x: 33, y: -33 };

/** @param {Grid} grid @param {Marks} marks @returns {{ walk: Stop[], sure: Stop[] }} */
export function markedWalk(grid, marks) {
  if (!marks.walkOf?.remaining) return { walk: [], sure: [] };
  const position = { grid, ...marks.walkOf };
  return { walk: walkOf(position), sure: sureStops(position) };
}

/** @param {Marks} marks @returns {NumberedBite[]} */
export function numberedBites(marks) {
  return (marks.bites ?? []).map((bite, index) => ({ ...bite, number: (marks.firstNumber ?? 1) + index }));
}

/** @param {Scene} scene @param {Marks} marks @param {Stop | undefined} pawnStop */
export function drawMarks(scene, marks, pawnStop) {
  const { grid } = scene;
  const { walk, sure } = markedWalk(grid, marks);
  const bites = numberedBites(marks);
  scene.walkLayer.replaceChildren(...walkShapes(grid, walk));
  scene.underPawn.replaceChildren(
    ...walk
      .filter((stop) => stop !== pawnStop)
      .map((stop) => shapesAt(stopPoint(grid, stop), walkStopShape(sure.includes(stop)))),
    ...troubleShapes(grid, marks, pawnStop),
    ...goodShapes(grid, marks),
    ...choiceShapes(grid, marks),
  );
  scene.overPawn.replaceChildren(
    ...(marks.crossedStops ?? []).map((stop) => shapesAt(stopPoint(grid, stop), crossedShape())),
    ...bites.flatMap((bite) => numberShapes(grid, bite, bites)),
  );
  adjustToMarks(scene, marks, walk, pawnStop);
}

/**
 * Stresses the names and tiles that the marks speak of, and hides the stops and counts that they cover.
 * @param {Scene} scene
 * @param {Marks} marks
 * @param {Stop[]} walk
 * @param {Stop | undefined} pawnStop
 */
function adjustToMarks(scene, marks, walk, pawnStop) {
  const { stops = [], goodStops = [], crossedStops = [], cells = [], goodCells = [], bites = [] } = marks;
  const namedStops = [...stops, ...goodStops];
  if (marks.choice) namedStops.push(marks.choice.stop);
  const markedCells = [...cells, ...goodCells, ...bites.flatMap((bite) => bite.cells)];
  scene.names.forEach((name, stop) => name.classList.toggle("board-marked", namedStops.includes(stop)));
  scene.cells.forEach((shape, cell) => shape.classList.toggle("board-marked", markedCells.includes(cell)));
  scene.stops.forEach((shape, stop) => {
    shape.classList.toggle("board-covered", walk.includes(stop) || crossedStops.includes(stop));
  });
  // Two sets of numbers on one ring would be taken for one.
  scene.countLayer.classList.toggle("board-covered", bites.length > 0);
  const markedStops = [...namedStops, ...crossedStops, ...walk.filter((stop) => stop !== pawnStop)];
  for (const count of scene.countLayer.querySelectorAll("g")) {
    count.classList.toggle("board-covered", markedStops.includes(Number(count.dataset.countedStop)));
  }
}

/** @param {Grid} grid */
function pawnRingRadius(grid) {
  return 48 * ringOf(grid).pawnScale;
}

/** @param {Grid} grid @param {Stop[]} walk */
function walkShapes(grid, walk) {
  if (!walk.length) return [];
  const length = walk.length - 1 + END_BAR_BEYOND_STOP;
  return [
    svgShape("path", { class: "board-walk", d: trackPath(grid, walk[0], length) }),
    shapesAt(ringPose(grid, walk[0] + length), svgShape("path", { class: "board-walk-end", d: "M0 -24V24" })),
  ];
}

/** @param {boolean} isSure */
function walkStopShape(isSure) {
  if (isSure) return svgShape("path", { class: "board-sure", d: "M0 -24L24 0L0 24L-24 0Z" });
  return svgShape("circle", { class: "board-open", r: 13 });
}

/** @param {number} radius */
function starBadge(radius) {
  return shapeGroup("board-star-badge", svgShape("circle", { r: radius }), starShape(0.75 * radius));
}

/**
 * On a dark page the ring is light, and its casing parts it from a pale tile.
 * @param {string} name
 */
function tileRing(name) {
  return [squareShape("board-casing", 84, 13), squareShape(name, 92, 17)];
}

function crossedShape() {
  return shapeGroup("board-crossed", svgShape("circle", { r: 24 }), crossShape("", 11));
}

/**
 * Where no cell is to blame, the whole line of each stop is outlined.
 * @param {Grid} grid
 * @param {Marks} marks
 * @param {Stop | undefined} pawnStop
 */
function troubleShapes(grid, { stops = [], cells = [] }, pawnStop) {
  const lines = cells.length ? [] : stops.map((stop) => boxAround(linePoints(grid, stop), 49));
  return [
    ...lines.map((box) => svgShape("rect", { class: "board-trouble-line", rx: 18, ...box })),
    ...stops.map((stop) =>
      shapesAt(
        stopPoint(grid, stop),
        svgShape("circle", { class: "board-trouble", r: stop === pawnStop ? pawnRingRadius(grid) : 36 }),
      ),
    ),
    ...cells.map((cell) =>
      shapesAt(
        cellPoint(grid, cell),
        ...tileRing("board-trouble"),
        shapesAt(TILE_CORNER, badgeShape("board-alarm", "!", 16)),
      ),
    ),
  ];
}

/** @param {Grid} grid @param {Marks} marks */
function goodShapes(grid, { goodStops = [], goodCells = [] }) {
  return [
    ...goodStops.map((stop) => shapesAt(stopPoint(grid, stop), shapeGroup("board-good", starBadge(31)))),
    ...goodCells.map((cell) =>
      shapesAt(
        cellPoint(grid, cell),
        shapeGroup("board-good", ...tileRing(""), shapesAt(TILE_CORNER, starBadge(18))),
      ),
    ),
  ];
}

/**
 * Every option looks the same, so that the board does not give the answer.
 * @param {Grid} grid
 * @param {Marks} marks
 */
function choiceShapes(grid, { choice }) {
  if (!choice) return [];
  return [
    shapesAt(
      stopPoint(grid, choice.stop),
      svgShape("circle", { class: "board-choice", r: pawnRingRadius(grid) }),
    ),
    ...choice.cells.map((cell) =>
      shapesAt(
        cellPoint(grid, cell),
        ...tileRing("board-choice"),
        shapesAt(TILE_CORNER, badgeShape("board-question", "?", 18)),
      ),
    ),
  ];
}

/**
 * A bite's number, on its stop and on what it eats. Bites from one stop stand side by side.
 * @param {Grid} grid
 * @param {NumberedBite} bite
 * @param {NumberedBite[]} bites
 */
function numberShapes(grid, bite, bites) {
  const rivals = bites.filter((other) => other.stop === bite.stop);
  const shift = (rivals.indexOf(bite) - (rivals.length - 1) / 2) * 0.4;
  const { x, y } = ringPose(grid, bite.stop + grid.stopCount + shift);
  return [
    shapesAt({ x, y }, biteShape(bite.number, bite.kind, rivals.length > 1 ? 19 : 24)),
    ...bite.cells.map((cell) =>
      shapesAt(cellPoint(grid, cell), shapesAt({ x: -28, y: 28 }, biteShape(bite.number, bite.kind, 18))),
    ),
  ];
}
