// The usual keys for undo and redo.

/**
 * Ctrl-Z undoes, and Ctrl-Shift-Z or Ctrl-Y redoes. Cmd does for Ctrl.
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | null}
 */
export function undoKeyOf(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && !event.shiftKey ? "redo" : null;
}
