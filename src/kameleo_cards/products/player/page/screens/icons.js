// Small line pictures for buttons and marks. Each stands beside words, so screen readers skip it.

import { svgShape } from "../board/shapes.js";

const ROBOT_HEAD =
  "M6 7h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM1.5 12v4M22.5 12v4";

/** Paths in a square of 24. @type {Record<string, string>} */
const ICON_PATHS = {
  home: "M3 11.5 12 3.5l9 8M5.5 10v10H10v-6h4v6h4.5V10",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  restart: "M19.5 14A8 8 0 1 1 19 8M19.5 3v5.5H14",
  hint: "M9.5 21h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  why: "M7.5 8a4.5 4.5 0 1 1 7 3.7C13 12.7 12 13.5 12 15.5M12 20v.1",
  explain: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20",
  aid: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  idea: "M3 16.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11 13l9-9M17 7l3.5 3.5M14 10l2 2",
  next: "M4 12h16M13 5l7 7-7 7",
  forward: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6 6 18",
  play: "M7 4v16l13-8z",
  duel: "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 20c0-7 12-7 12 0M16 5a3 3 0 0 1 0 6M18 15c2.5.7 4 2.3 4 5",
  robot: `${ROBOT_HEAD}M12 7V3M9 11.5v1M15 11.5v1M8.5 16c2 2.2 5 2.2 7 0`,
  champion: `${ROBOT_HEAD}M7.5 7 7 2.5l2.7 2L12 1.5l2.3 3 2.7-2-.5 4.5M8 11.5l2 1M16 11.5l-2 1M9 17c2 .6 4 .4 6-.6`,
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  tick: "M5 12.5l5 5 9-11",
  star: "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
};

/**
 * Returns null for a name that has no picture.
 * @param {string} name
 */
export function icon(name) {
  if (!Object.hasOwn(ICON_PATHS, name)) return null;
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgShape("svg", attributes, svgShape("path", { d: ICON_PATHS[name] }));
}
