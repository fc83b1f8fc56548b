/**
 * @param {KeyboardEvent} event
 * @returns {"undo" | "redo" | "save" | null}
 */
export function shortcutOf(event) {
  // AltGr, which types letters such as ż and ś, is reported as Ctrl with Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const letter = event.key.toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  if (letter === "y") return "redo";
  if (letter === "s") return "save";
  return null;
}
