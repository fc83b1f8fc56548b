// Steps through an explanation or an idea on the board.

/** @import { Grid, Step } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { Table } from "./table.js" */
import { replay } from "../engine/rules.js";

/**
 * Shows the first step. Returns what answers a tap on the board, which cannot be played meanwhile.
 * @param {Table} table
 * @param {Words} words
 * @param {{grid: Grid, steps: Step[], onClose: () => void}} telling
 */
export function showSteps(table, words, { grid, steps, onClose }) {
  let index = 0;

  /** @param {number} newIndex */
  function show(newIndex) {
    index = newIndex;
    const { text, start, eat, marks } = steps[index];
    const isLast = index === steps.length - 1;
    table.board.show(grid, start === null ? null : (replay(grid, start, eat).at(-1) ?? null), marks);
    table.status.textContent = words.say("player_step", { number: index + 1, count: steps.length });
    table.say(text);
    table.setActions([
      {
        name: "back",
        label: words.say("player_back"),
        onClick: () => show(index - 1),
        isDisabled: index === 0,
      },
      {
        name: "forward",
        label: words.say("player_forward"),
        onClick: () => show(index + 1),
        isPrimary: !isLast,
        isDisabled: isLast,
      },
      { name: "close", label: words.say("player_close"), onClick: onClose, isPrimary: isLast },
    ]);
  }

  show(0);
  return () => {
    const advice = words.say("player_only_watching", { button: words.say("player_close") });
    table.say(`${advice} ${steps[index].text}`);
  };
}
