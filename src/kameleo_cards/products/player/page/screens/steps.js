// Steps through an explanation or an idea on the board.

/** @import { Grid, Step } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { Trail } from "../visit.js" */
/** @import { Table } from "./table.js" */
import { replay } from "../engine/rules.js";

/** A presenter's clicker sends these. @type {Record<string, number | undefined>} */
const KEY_STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/**
 * Shows the step that was open before a reload, or else the first. The board cannot be played meanwhile,
 * so `answerTap` answers a tap on it. The keys step until `stop` is called.
 * @param {Table} table
 * @param {Words} words
 * @param {{grid: Grid, steps: Step[], trail: Trail, onClose: () => void}} telling
 */
export function showSteps(table, words, { grid, steps, trail, onClose }) {
  let index = 0;
  let isStopped = false;

  /** @param {number} newIndex */
  function show(newIndex) {
    index = newIndex;
    trail.note(index);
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
      { name: "close", label: words.say("player_close"), onClick: close, isPrimary: isLast },
    ]);
  }

  function stop() {
    isStopped = true;
    document.removeEventListener("keydown", onKey);
  }

  function close() {
    if (isStopped) return;
    stop();
    onClose();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") return close();
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (steps[index + step]) show(index + step);
  }

  function answerTap() {
    const advice = words.say("player_only_watching", { button: words.say("player_close") });
    table.say(`${advice} ${steps[index].text}`);
  }

  document.addEventListener("keydown", onKey);
  show(Math.min(trail.step() ?? 0, steps.length - 1));
  return { answerTap, stop };
}
