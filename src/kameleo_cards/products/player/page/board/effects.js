// Answers that change nothing in the game: a refusal, being stuck, and the party after a win.

/** @import { Stop } from "../types.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */
import { KINDS } from "../engine/rules.js";
import { CELL_SIZE, stopPoint } from "./geometry.js";
import { isMotionReduced } from "./motion.js";
import { badgeShape, crossShape, pictureShape, shapeGroup, shapesAt, starShape, svgShape } from "./shapes.js";

const CONFETTI_COUNT = 64;
const REFUSAL_MILLISECONDS = 800;
const MEDAL_STAR_ANGLES = [-38, 0, 38];

/** @param {SVGElement} shape */
function wiggle(shape) {
  if (isMotionReduced()) return;
  const frames = [0, -11, 10, -7, 5, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  shape.animate(frames, 420);
}

/**
 * The cross answers the tap even when nothing may move.
 * @param {Scene} scene
 * @param {SVGElement} shape
 * @param {Point} point
 */
export function drawRefusal(scene, shape, point) {
  const cross = shapesAt(
    point,
    shapeGroup("board-refusal", svgShape("circle", { r: 19 }), crossShape("", 8)),
  );
  scene.effects.append(cross);
  setTimeout(() => cross.remove(), REFUSAL_MILLISECONDS);
  wiggle(shape);
  const bold = { strokeWidth: "11px" };
  scene.beam.animate(isMotionReduced() ? [bold, bold] : [{}, bold, {}, bold, {}], REFUSAL_MILLISECONDS);
}

/** @param {Scene} scene @param {Stop} stop */
export function drawStuck(scene, stop) {
  const { x, y } = stopPoint(scene.grid, stop);
  scene.element.classList.add("board-stuck");
  scene.effects.replaceChildren(shapesAt({ x: x + 36, y: y - 36 }, badgeShape("board-puzzled", "?", 21)));
  wiggle(scene.pawnBody);
}

/** @param {Scene} scene @param {boolean} hasStar */
export function drawParty(scene, hasStar) {
  const { rows, columns } = scene.grid;
  const centre = { x: (columns * CELL_SIZE) / 2, y: (rows * CELL_SIZE) / 2 };
  const radius = Math.min(centre.x, centre.y, 1.7 * CELL_SIZE) * 0.92;
  const party = shapesAt(centre, medalShape(scene.pictures.portrait, radius, hasStar));
  scene.element.classList.add("board-won");
  scene.countLayer.replaceChildren();
  scene.effects.replaceChildren(party);
  if (isMotionReduced()) return;
  for (let index = 0; index < CONFETTI_COUNT; index++) {
    throwConfetto(party, index, Math.max(centre.x, centre.y) + CELL_SIZE);
  }
}

/** @param {string} portrait @param {number} radius @param {boolean} hasStar */
function medalShape(portrait, radius, hasStar) {
  const stars = MEDAL_STAR_ANGLES.map((angle) =>
    shapesAt(
      { x: 0, y: 0, angle },
      shapesAt({ x: 0, y: -0.92 * radius }, starShape(radius * (angle ? 0.22 : 0.3))),
    ),
  );
  return shapeGroup(
    "board-medal",
    svgShape("circle", { r: radius }),
    pictureShape("board-portrait", portrait, 1.6 * radius),
    ...(hasStar ? stars : []),
  );
}

/** @param {SVGElement} party @param {number} index @param {number} reach */
function throwConfetto(party, index, reach) {
  const name = `board-confetto board-kind-${KINDS[index % KINDS.length]}`;
  const piece = svgShape("rect", { class: name, x: -9, y: -5, width: 18, height: 10, rx: index % 3 ? 2 : 9 });
  const direction = Math.random() * 2 * Math.PI;
  const distance = reach * (0.4 + 0.6 * Math.random());
  const [x, y] = [Math.cos(direction) * distance, Math.sin(direction) * distance - 0.2 * reach];
  const spin = 900 * (Math.random() - 0.5);
  const frames = [
    { transform: "translate(0, 0) rotate(0deg)", opacity: 1, easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
    { transform: `translate(${x}px, ${y}px) rotate(${spin}deg)`, opacity: 1, offset: 0.4, easing: "ease-in" },
    { transform: `translate(${x}px, ${y + 0.6 * reach}px) rotate(${2 * spin}deg)`, opacity: 0 },
  ];
  party.append(piece);
  piece.animate(frames, 1700 + 900 * Math.random()).onfinish = () => piece.remove();
}
