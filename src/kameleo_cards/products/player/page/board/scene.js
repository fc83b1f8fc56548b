// The picture of a grid: its ring, its tiles and the chameleon, with empty layers for what comes and goes.

/** @import { Cell, Grid, Pictures, Position, Stop } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { isFaceUp, stopsOf } from "../engine/rules.js";
import {
  boardBox,
  boxAround,
  CELL_SIZE,
  cellPoint,
  linePoints,
  ringOf,
  ringPose,
  stopPoint,
  trackPath,
} from "./geometry.js";
import { stopNameShape } from "./names.js";
import {
  crossShape,
  pictureShape,
  poseTransform,
  shapeGroup,
  shapesAt,
  squareShape,
  svgShape,
} from "./shapes.js";

export const TILE_SIZE = 90;
const PAWN_SIZE = 108;
/** Its nose leans over the grid, so that its tail stays clear of the stop's name. */
const PAWN_LEAN = 5;
/** How much of an upright pawn's length is its picture. The rest is its pointer. */
const UPRIGHT_SHARE = 0.8;

export class Scene {
  /** @param {Grid} grid @param {Pictures} pictures @param {Words} words */
  constructor(grid, pictures, words) {
    const stops = stopsOf(grid);
    const { x, y, width, height } = boardBox(grid);
    const wholeRing = `${trackPath(grid, 0, grid.stopCount)}Z`;
    this.grid = grid;
    this.pictures = pictures;
    this.beam = svgShape("rect", { class: "board-beam", rx: 22 });
    this.cells = grid.insects.map((kind) => (kind ? tileShape(pictures.tiles[kind]) : gapShape()));
    this.stops = stops.map(() => shapeGroup("board-stop", svgShape("circle", { r: 14 })));
    this.names = stops.map((stop) => stopNameShape(grid, stop, words));
    const { shapes, upright } = pawnShapes(pictures, PAWN_SIZE * ringOf(grid).pawnScale);
    this.uprightPicture = upright;
    this.pawnBody = shapeGroup("board-pawn-body", shapesAt({ x: 0, y: -PAWN_LEAN }, ...shapes));
    this.pawn = shapeGroup("board-pawn", this.pawnBody);
    this.walkLayer = shapeGroup("board-walk-layer");
    this.underPawn = shapeGroup("board-marks");
    this.tongueLayer = shapeGroup("board-tongue-layer");
    this.countLayer = shapeGroup("board-counts");
    this.overPawn = shapeGroup("board-marks");
    this.effects = shapeGroup("board-effects");
    this.element = svgShape(
      "svg",
      { class: "board-scene", viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": "true" },
      svgShape("path", { class: "board-lawn", d: wholeRing }),
      svgShape("path", { class: "board-track", d: wholeRing }),
      this.beam,
      this.walkLayer,
      ...stops.map((stop) => arrowShape(grid, stop)),
      ...this.stops.map((shape, stop) => shapesAt(stopPoint(grid, stop), shape)),
      ...this.cells.map((shape, cell) => shapesAt(cellPoint(grid, cell), shape)),
      this.underPawn,
      this.tongueLayer,
      this.pawn,
      ...this.names,
      this.countLayer,
      this.overPawn,
      this.effects,
    );
  }

  /**
   * Draws a position at rest.
   * @param {Position | null} position
   */
  draw(position) {
    this.grid.insects.forEach((kind, cell) => {
      this.setEaten(cell, Boolean(kind && position && !isFaceUp(position, cell)));
    });
    this.element.classList.toggle("board-unplaced", !position);
    this.element.classList.remove("board-stuck", "board-won");
    this.tongueLayer.replaceChildren();
    this.effects.replaceChildren();
    this.stops.forEach((shape, stop) => shape.classList.toggle("board-taken", stop === position?.stop));
    this.light(position && position.remaining ? position.stop : null);
    if (position) this.movePawn(position.stop);
  }

  /** @param {Cell} cell @param {boolean} isEaten */
  setEaten(cell, isEaten) {
    this.cells[cell].classList.toggle("board-eaten", isEaten);
  }

  /**
   * Lights the line that a stop faces, or none.
   * @param {Stop | null} stop
   */
  light(stop) {
    this.element.classList.toggle("board-lit", stop !== null);
    if (stop === null) return;
    const outerEnd = stopPoint(this.grid, stop, ringOf(this.grid).beamEnd - CELL_SIZE / 2);
    const box = boxAround([outerEnd, ...linePoints(this.grid, stop)], CELL_SIZE / 2);
    for (const [name, value] of Object.entries(box)) this.beam.setAttribute(name, String(value));
  }

  /**
   * @param {number} distance In stops from top 1.
   * @param {number} scale Above 1 while it is in the air.
   */
  movePawn(distance, scale = 1) {
    const pose = ringPose(this.grid, distance);
    this.pawn.setAttribute("transform", poseTransform(pose, scale));
    this.uprightPicture?.setAttribute("transform", `rotate(${-pose.angle})`);
  }
}

/**
 * The pawn, facing up, and the part of it that must be turned back to stay upright, if any.
 * @param {Pictures} pictures
 * @param {number} size
 */
function pawnShapes({ pawn, pointer }, size) {
  if (!pointer) return { shapes: [pictureShape("", pawn, size)], upright: null };
  const upright = pictureShape("board-upright", pawn, UPRIGHT_SHARE * size);
  const behindPointer = { x: 0, y: ((1 - UPRIGHT_SHARE) / 2) * size };
  return {
    shapes: [shapesAt(behindPointer, upright), pictureShape("board-pointer", pointer, size)],
    upright,
  };
}

/** @param {string} picture */
function tileShape(picture) {
  return shapeGroup(
    "board-cell",
    squareShape("board-plate", TILE_SIZE - 2, 15),
    pictureShape("board-tile", picture, TILE_SIZE),
    svgShape("path", { class: "board-tick", d: "M19 28l7 7l12 -15" }),
  );
}

function gapShape() {
  return shapeGroup(
    "board-cell",
    squareShape("board-gap", TILE_SIZE - 6, 14),
    crossShape("board-gap-cross", 8),
  );
}

/**
 * The arrow from a stop to the next.
 * @param {Grid} grid
 * @param {Stop} stop
 */
function arrowShape(grid, stop) {
  return shapesAt(
    ringPose(grid, stop + 0.5),
    svgShape("path", { class: "board-arrow", d: "M-10 0L8 -9L4 0L8 9Z" }),
  );
}
