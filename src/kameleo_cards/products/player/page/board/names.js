// The names of the stops, written round the ring, so that a child can find "top 3".

/** @import { Grid, Side, Stop } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { stopPlace } from "../engine/rules.js";
import { CELL_SIZE, ringOf, stopPoint } from "./geometry.js";
import { shapeGroup, shapesAt, svgShape } from "./shapes.js";

/** A whole name at the side begins where a lone digit would. */
const HALF_DIGIT_WIDTH = 6;
/** A little more than the average, so that a name is never cut. */
const NAME_LETTER_WIDTH = 13;

/**
 * How far whole names would reach past the board's left and right edges.
 * @param {Grid} grid
 * @param {Words} words
 */
export function wholeNameRoom(grid, words) {
  const [firstRight, firstLeft] = [grid.columns, grid.stopCount - 1];
  const letters = Math.max(words.stop(grid, firstRight).length, words.stop(grid, firstLeft).length);
  const { name, room } = ringOf(grid);
  return name - HALF_DIGIT_WIDTH + letters * NAME_LETTER_WIDTH - room;
}

/** @param {{ x: number, y: number, angle?: number }} pose @param {string} text @param {string} anchor */
function nameText(pose, text, anchor) {
  return shapesAt(pose, svgShape("text", { "text-anchor": anchor, dy: "0.35em" }, text));
}

/**
 * Its number, with the name of the side before number 1.
 * @param {Grid} grid
 * @param {Stop} stop
 * @param {Words} words
 */
function shortName(grid, stop, words) {
  const { side, number } = stopPlace(grid, stop);
  const { x, y } = stopPoint(grid, stop, ringOf(grid).name);
  const texts = [nameText({ x, y }, String(number), "middle")];
  if (number === 1) {
    const before = isUpright(side) ? { x, y: y - 17, angle: 90 } : { x: x - 13, y };
    texts.push(nameText(before, words.say(`stop_${side}`, { number: "" }).trim(), "end"));
  }
  return texts;
}

/** @param {Side} side */
function isUpright(side) {
  return side === "left" || side === "right";
}

/**
 * The style sheet chooses between the two forms at the left and right.
 * @param {Grid} grid
 * @param {Stop} stop
 * @param {Words} words
 */
export function stopNameShape(grid, stop, words) {
  const { side } = stopPlace(grid, stop);
  const name = words.stop(grid, stop);
  if (isUpright(side)) {
    const whole = nameText(
      stopPoint(grid, stop, ringOf(grid).name - HALF_DIGIT_WIDTH),
      name,
      side === "left" ? "end" : "start",
    );
    return shapeGroup(
      "board-name",
      shapeGroup("board-name-short", ...shortName(grid, stop, words)),
      shapeGroup("board-name-whole", whole),
    );
  }
  if (name.length * NAME_LETTER_WIDTH >= CELL_SIZE)
    return shapeGroup("board-name", ...shortName(grid, stop, words));
  return shapeGroup("board-name", nameText(stopPoint(grid, stop, ringOf(grid).name), name, "middle"));
}
