// A frame shares the history of its host, so it must leave no entries there for Back to go through.

/** @import { Trail } from "../visit.js" */

/** @returns {Trail} */
export function memoryTrail() {
  /** @type {number | undefined} */
  let openStep;
  /** @type {Set<() => void>} */
  const listeners = new Set();
  return {
    step: () => openStep,
    note(step) {
      openStep = step;
    },
    open() {
      openStep = 0;
    },
    close() {
      openStep = undefined;
      for (const listener of listeners) listener();
    },
    ask() {},
    dropQuestion() {},
    follow(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
