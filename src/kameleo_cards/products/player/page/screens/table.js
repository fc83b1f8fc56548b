// The one layout for playing: a header with the way home, the board, a message and a row of buttons.

/** @import { Cell, Pictures, Stop } from "../types.js" */
/** @import { Words } from "../telling/words.js" */
/** @import { Titles } from "./header.js" */
import { Board } from "../board/board.js";
import { element } from "../dom.js";
import { screenHeader } from "./header.js";
import { icon } from "./icons.js";

/** @typedef {"plain" | "hint" | "bad" | "good"} Tone */
/** @typedef {ReturnType<typeof createTable>} Table */
/**
 * As much of a screen's context as a table needs. Without `go`, there is no way home.
 * @typedef {{words: Words, data: {pictures: Pictures}, go?: (hash: string) => void}} TableContext
 */
/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {() => void} onClick
 * @property {string} [iconName] If it is not `name`.
 * @property {boolean} [isPrimary]
 * @property {boolean} [isDisabled]
 * @property {boolean} [isPressed]
 */

/** @type {Record<Tone, string>} */
const TONE_ICONS = { plain: "", hint: "hint", bad: "close", good: "tick" };
const SMALLEST_MESSAGE_PIXELS = 13;

/**
 * The message has a box of fixed size, so that the board never moves. A long text gets smaller type,
 * and one that is still too long can be scrolled, by keyboard too.
 * @param {HTMLElement} message
 */
function fitMessage(message) {
  message.style.fontSize = "";
  let size = parseFloat(getComputedStyle(message).fontSize);
  const overflows = () => message.scrollHeight > message.clientHeight;
  while (overflows() && size > SMALLEST_MESSAGE_PIXELS) {
    size = Math.max(SMALLEST_MESSAGE_PIXELS, Math.floor(size * 0.93));
    message.style.fontSize = `${size}px`;
  }
  if (overflows()) message.tabIndex = 0;
  else message.removeAttribute("tabindex");
  message.scrollTop = 0;
}

/**
 * Returns what sets the buttons of `row`. A button keeps its element, and so the focus, while its name stays.
 * @param {HTMLElement} row
 * @param {() => void} onFocusLost
 */
function actionSetter(row, onFocusLost) {
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();

  /** @param {Action} action */
  function buttonFor(action) {
    const made =
      buttons.get(action.name) ?? element("button", { type: "button", "data-action": action.name });
    made.className = action.isPrimary ? "button primary" : "button";
    made.disabled = Boolean(action.isDisabled);
    made.onclick = () => action.onClick();
    if (action.isPressed === undefined) made.removeAttribute("aria-pressed");
    else made.setAttribute("aria-pressed", String(action.isPressed));
    if (made.textContent !== action.label) {
      made.replaceChildren(icon(action.iconName ?? action.name) ?? "", element("span", {}, action.label));
    }
    return made;
  }

  return (/** @type {Action[]} */ actions) => {
    const focused = [...buttons.values()].find((made) => made === document.activeElement);
    buttons = new Map(actions.map((action) => [action.name, buttonFor(action)]));
    const wanted = [...buttons.values()];
    for (const child of [...row.children]) {
      if (!wanted.some((made) => made === child)) child.remove();
    }
    wanted.forEach((made, index) => {
      if (row.children[index] !== made) row.insertBefore(made, row.children[index] ?? null);
    });
    row.dataset.count = String(wanted.length);
    if (!focused) return;
    const heirs = [focused, ...wanted.filter((made) => made.classList.contains("primary"))];
    const heir = heirs.find((made) => wanted.includes(made) && !made.disabled);
    if (heir) heir.focus();
    else onFocusLost();
  };
}

/**
 * @param {TableContext} context
 * @param {Titles & {onStop: (stop: Stop) => void, onCell: (cell: Cell) => void}} options
 */
export function createTable(context, { onStop, onCell, ...titles }) {
  const { words } = context;
  const status = element("div", { class: "table-status" });
  const boardRoom = element("div", { class: "table-board" });
  const message = element("div", { id: "message", role: "status", "data-tone": "plain" });
  const actions = element("div", { class: "table-actions" });
  const portrait = element("img", { class: "table-portrait", src: context.data.pictures.portrait, alt: "" });
  const root = element(
    "main",
    { class: "table", "data-level": titles.level },
    screenHeader(context, titles),
    boardRoom,
    element("div", { class: "table-panel" }, portrait, status, message, actions),
  );
  const board = new Board(boardRoom, { pictures: context.data.pictures, words, onStop, onCell });
  new ResizeObserver(() => fitMessage(message)).observe(message, { box: "border-box" });
  document.fonts.ready.then(() => fitMessage(message));

  /**
   * @param {string} text
   * @param {Tone} [tone]
   * @param {string} [iconName]
   */
  function say(text, tone = "plain", iconName = TONE_ICONS[tone]) {
    message.dataset.tone = tone;
    message.replaceChildren(element("p", {}, icon(iconName), text));
    fitMessage(message);
  }

  const setActions = actionSetter(actions, () => board.focus());
  return { element: root, board, status, say, setActions };
}
