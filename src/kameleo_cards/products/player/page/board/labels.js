// What a screen reader says of each stop and cell: all that the picture shows there.

/** @import { Grid, Marks, Position } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
import { cellSquare, isFaceUp, lineOf, stopsOf } from "../engine/rules.js";
import { markedWalk, numberedBites } from "./marks.js";

/**
 * By stop.
 * @param {Grid} grid
 * @param {Position | null} position
 * @param {Marks} marks
 * @param {Words} words
 */
export function stopLabels(grid, position, marks, words) {
  const { walk, sure } = markedWalk(grid, marks);
  return stopsOf(grid).map((stop) => {
    const parts = [words.say("player_board_stop", { stop: words.stop(grid, stop) })];
    if (position?.stop === stop) parts.push(words.say("player_board_here"));
    if (marks.stops?.includes(stop)) parts.push(words.say("legend_mark"));
    if (marks.crossedStops?.includes(stop)) parts.push(words.say("player_board_crossed"));
    if (marks.goodStops?.includes(stop)) parts.push(words.say("player_board_good"));
    if (walk.indexOf(stop) > 0) parts.push(words.say(sure.includes(stop) ? "legend_sure" : "legend_open"));
    if (walk.at(-1) === stop) parts.push(words.say("player_board_walk_end"));
    for (const bite of numberedBites(marks)) {
      if (bite.stop === stop) parts.push(words.say("player_board_bite", { number: bite.number }));
    }
    return parts.join(", ");
  });
}

/**
 * By cell.
 * @param {Grid} grid
 * @param {Position | null} position
 * @param {Marks} marks
 * @param {Words} words
 */
export function cellLabels(grid, position, marks, words) {
  const faced = position ? lineOf(grid, position.stop) : [];
  return grid.insects.map((kind, cell) => {
    const { row, column } = cellSquare(grid, cell);
    const what = kind ? words.kind(kind) : words.say("player_board_gap");
    const parts = [words.say("player_board_cell", { what, row: row + 1, column: column + 1 })];
    if (kind && position && !isFaceUp(position, cell)) parts.push(words.say("player_board_eaten"));
    if (faced.includes(cell)) parts.push(words.say("player_board_faced"));
    if (marks.cells?.includes(cell)) parts.push(words.say("legend_mark"));
    if (marks.choice?.cells.includes(cell)) parts.push(words.say("player_board_choice"));
    if (marks.goodCells?.includes(cell)) parts.push(words.say("player_board_good"));
    for (const bite of numberedBites(marks)) {
      if (bite.cells.includes(cell)) parts.push(words.say("player_board_bite", { number: bite.number }));
    }
    return parts.join(", ");
  });
}
