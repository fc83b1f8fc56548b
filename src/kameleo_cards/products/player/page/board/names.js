// The names of the stops, written round the ring, so that a child can find "top 3".

/** @import { Grid, Side, Stop } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { stopPlace } from "../engine/rules.js";
import { CELL_SIZE, stopPoint } from "./geometry.js";
import { shapeGroup, shapesAt, svgShape } from "./shapes.js";

/** The extra room that whole names need to the left and to the right of the board. */
export const WHOLE_NAME_ROOM = 110;
const NAME_BEYOND_STOP = 62;
const NAME_LETTER_WIDTH = 13;

/** @param {{ x: number, y: number, angle?: number }} pose @param {string} text @param {string} anchor */
function nameText(pose, text, anchor) {
  return shapesAt(pose, svgShape("text", { "text-anchor": anchor, dy: "0.35em" }, text));
}

/** Its number, with the name of the side before number 1. @param {Grid} grid @param {Stop} stop @param {Words} words */
function shortName(grid, stop, words) {
  const { side, number } = stopPlace(grid, stop);
  const { x, y } = stopPoint(grid, stop, NAME_BEYOND_STOP);
  const texts = [nameText({ x, y }, String(number), "middle")];
  if (number === 1) {
    const before = isUpright(side)
      ? { x: x + (side === "left" ? 3 : -3), y: y - 17, angle: 90 }
      : { x: x - 13, y };
    texts.push(nameText(before, words.say(`stop_${side}`, { number: "" }).trim(), "end"));
  }
  return texts;
}

/** @param {Side} side */
function isUpright(side) {
  return side === "left" || side === "right";
}

/** The style sheet chooses between the two forms at the left and right. @param {Grid} grid @param {Stop} stop @param {Words} words */
export function stopNameShape(grid, stop, words) {
  const { side } = stopPlace(grid, stop);
  const name = words.stop(grid, stop);
  if (isUpright(side)) {
    const whole = nameText(
      stopPoint(grid, stop, NAME_BEYOND_STOP - 4),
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
  return shapeGroup("board-name", nameText(stopPoint(grid, stop, NAME_BEYOND_STOP), name, "middle"));
}
