// The first lesson's card, and what is said and asked at each step of it.

/** @import { Kind } from "../types.js" */

// From left 1, one ant is behind the beetle. Then, at top 2, the beetle leads to a stop that faces nothing,
// and the two flies lead to a win.
export const LESSON_GRID = ["ABA", "CF.", ".F."];
export const LESSON_START = 11;

/**
 * @typedef {object} LessonStep
 * @property {string} phrase The end of its key.
 * @property {Kind[] | null} eaten The bites so far, or null before the chameleon is placed.
 * @property {"place" | "next" | "undo" | "done" | Kind} wants A button, the start, or a kind to bite.
 * @property {boolean} [isUnaided] The bite is marked only after a wrong tap.
 */

/** @type {readonly LessonStep[]} */
export const LESSON_STEPS = [
  { phrase: "place", eaten: null, wants: "place" },
  { phrase: "look", eaten: [], wants: "next" },
  { phrase: "bite", eaten: [], wants: "A" },
  { phrase: "behind", eaten: ["A"], wants: "next" },
  { phrase: "move", eaten: ["A"], wants: "next" },
  { phrase: "trap", eaten: ["A"], wants: "B" },
  { phrase: "stuck", eaten: ["A", "B"], wants: "undo" },
  { phrase: "retry", eaten: ["A"], wants: "F" },
  { phrase: "alone", eaten: ["A", "F"], wants: "B", isUnaided: true },
  { phrase: "last", eaten: ["A", "F", "B"], wants: "C", isUnaided: true },
  { phrase: "won", eaten: ["A", "F", "B", "C"], wants: "done" },
];
