// The chameleon's moves, as phases of an animation: landing, the tongue, and the counted hops.

/** @import { Bite, Grid, Stop } from "../types.js" */
/** @import { Phase } from "./motion.js" */
/** @import { Scene } from "./scene.js" */
import { clockwise } from "../engine/rules.js";
import { cellPoint, pointBetween, ringOf, stopPoint } from "./geometry.js";
import { TILE_SIZE } from "./scene.js";
import { badgeShape, pictureShape, poseTransform, shapeGroup, shapesAt, svgShape } from "./shapes.js";

const MOUTH_FROM_EDGE = 2;
const COUNT_RADIUS = 20;
const LAST_COUNT_RADIUS = 16;
/** Slow enough to count aloud. */
const HOP_MILLISECONDS = 360;
/** The rest of a hop is a pause on the stop. */
const SHARE_IN_THE_AIR = 0.7;

/** @param {number} share */
function eased(share) {
  return share * share * (3 - 2 * share);
}

/** @param {Scene} scene @param {Stop} stop @returns {Phase[]} */
export function landingPhases(scene, stop) {
  return [{ milliseconds: 220, draw: (share) => scene.movePawn(stop, 1.7 - 0.7 * eased(share)) }];
}

/**
 * The tongue reaches the farthest insect, and picks up the others on its way back.
 * @param {Scene} scene
 * @param {Bite} bite
 * @returns {Phase[]}
 */
export function tonguePhases(scene, bite) {
  const mouth = stopPoint(scene.grid, bite.stop, MOUTH_FROM_EDGE);
  const catches = bite.cells.map((cell) => {
    const point = cellPoint(scene.grid, cell);
    const shape = shapeGroup("board-catch", pictureShape("", scene.pictures.tiles[bite.kind], TILE_SIZE));
    return { point, shape, distance: Math.hypot(point.x - mouth.x, point.y - mouth.y) };
  });
  const farthest = catches.reduce((one, other) => (other.distance > one.distance ? other : one));
  const tongue = svgShape("path", { class: "board-tongue" });
  const tip = svgShape("circle", { class: "board-tongue-tip", r: 15 });

  /** @param {number} reach From 0 in the mouth to 1 at the farthest insect. */
  function stretch(reach) {
    const end = pointBetween(mouth, farthest.point, reach);
    if (!tongue.parentNode) scene.tongueLayer.append(tongue, tip);
    tongue.setAttribute("d", `M${mouth.x} ${mouth.y}L${end.x} ${end.y}`);
    tip.setAttribute("transform", poseTransform(end));
  }

  /** @param {number} reach */
  function reelIn(reach) {
    stretch(reach);
    for (const cell of bite.cells) scene.setEaten(cell, true);
    for (const { point, shape, distance } of catches) {
      const share = Math.min(1, (reach * farthest.distance) / distance);
      if (!shape.parentNode) scene.tongueLayer.prepend(shape);
      const pose = { ...pointBetween(mouth, point, share), angle: 40 * (1 - share) };
      shape.setAttribute("transform", poseTransform(pose, 0.25 + 0.75 * share));
    }
  }

  /** @param {number} share */
  function gulp(share) {
    scene.tongueLayer.replaceChildren();
    scene.light(null);
    scene.stops[bite.stop].classList.remove("board-taken");
    scene.movePawn(bite.stop, 1 + 0.16 * Math.sin(Math.PI * share));
  }

  return [
    { milliseconds: 150, draw: (share) => stretch(1 - (1 - share) ** 2) },
    { milliseconds: 290, draw: (share) => reelIn(1 - share ** 2) },
    { milliseconds: 130, draw: gulp },
  ];
}

/**
 * The chameleon stays under the last number, which is therefore smaller and keeps to its tail.
 * @param {Grid} grid
 * @param {Stop} stop
 * @param {number} number
 * @param {boolean} isLast
 */
function countShape(grid, stop, number, isLast) {
  const ring = ringOf(grid);
  const [fromEdge, radius] = isLast
    ? [ring.beamEnd - 0.8 * LAST_COUNT_RADIUS, LAST_COUNT_RADIUS]
    : [ring.stop, COUNT_RADIUS];
  return shapesAt(stopPoint(grid, stop, fromEdge), badgeShape("board-count", number, radius));
}

/**
 * One hop an insect. Each leaves its number on the stop that it lands on.
 * @param {Scene} scene
 * @param {Bite} bite
 * @returns {Phase[]}
 */
export function hopPhases(scene, bite) {
  return bite.cells.map((_, index) => {
    const stop = clockwise(scene.grid, bite.stop, index + 1);
    const count = countShape(scene.grid, stop, index + 1, index === bite.cells.length - 1);
    count.dataset.countedStop = String(stop);
    /** @param {number} share */
    function hop(share) {
      const flown = Math.min(1, share / SHARE_IN_THE_AIR);
      scene.movePawn(bite.stop + index + eased(flown), 1 + 0.3 * Math.sin(Math.PI * flown));
      if (flown === 1 && !count.parentNode) scene.countLayer.append(count);
    }
    return { milliseconds: HOP_MILLISECONDS, draw: hop };
  });
}
