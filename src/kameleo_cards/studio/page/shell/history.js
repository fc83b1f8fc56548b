// Undo and Redo, by button and by key. They act on the history of what is in view.

import { byId } from "../dom.js";
import { ask } from "../server.js";
import { shortcutOf } from "./keys.js";

/** @import { History, Studio, Tab, TabName } from "../store.js" */

/**
 * @param {Studio} studio
 * @param {() => void} reveal
 * @returns {History}
 */
function historyOfDeck(studio, reveal) {
  /** @param {"undo" | "redo"} direction */
  async function step(direction) {
    let before = studio.view;
    const view = await studio.change(async (deck) => {
      // Whether there is a step to take is known only now that the edits before it are answered.
      before = studio.view;
      return before[direction] === null ? before : ask(direction, { deck });
    });
    if (view === before || view.deck !== studio.view.deck) return;
    if (view.touched !== null) {
      studio.select(view.touched);
      requestAnimationFrame(reveal);
    } else if (view.title !== before.title) {
      studio.showTab("deck");
      requestAnimationFrame(() => byId("deck-title", HTMLElement).scrollIntoView({ block: "nearest" }));
    }
  }
  return {
    undoLabel: () => studio.view.undo,
    redoLabel: () => studio.view.redo,
    undo: () => step("undo"),
    redo: () => step("redo"),
  };
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} verb
 * @param {string | null} label
 */
function describe(button, verb, label) {
  button.disabled = label === null;
  button.title = label === null ? `Nothing to ${verb.toLowerCase()}` : `${verb} ${label}`;
}

/**
 * Text that is no part of any history, such as a file's name, keeps the browser's own undo.
 * @param {EventTarget | null} target
 */
function hasOwnUndo(target) {
  return target instanceof Element && target.closest("dialog, [data-own-undo] input") !== null;
}

/**
 * @param {Studio} studio
 * @param {Record<TabName, Tab>} tabs
 */
export function setUpHistory(studio, tabs) {
  const undo = byId("undo", HTMLButtonElement);
  const redo = byId("redo", HTMLButtonElement);
  const ofDeck = historyOfDeck(studio, () => tabs[studio.tab].reveal?.());
  const inView = () => tabs[studio.tab].history ?? ofDeck;

  undo.addEventListener("click", () => inView().undo());
  redo.addEventListener("click", () => inView().redo());
  addEventListener("keydown", (event) => {
    const shortcut = shortcutOf(event);
    if ((shortcut !== "undo" && shortcut !== "redo") || hasOwnUndo(event.target)) return;
    event.preventDefault();
    if (!studio.isStopped) inView()[shortcut]();
  });

  studio.onChange(() => {
    describe(undo, "Undo", inView().undoLabel());
    describe(redo, "Redo", inView().redoLabel());
  });
}
