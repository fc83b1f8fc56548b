// What Python puts into the page of a card on trial, and what that page and its host tell each other.

import type { Card, Language, Pictures, Puzzle, Step } from "../types.js";

/** One that cannot be won, or not from its given start. */
export interface LostCard extends Puzzle {
  /** Says so. */
  verdict: string;
  steps: Step[];
}

export interface TrialData {
  card: Card | LostCard;
  deckTitle: string;
  /** Said before the first prompt. It may be empty. */
  greeting: string;
  language: Language;
  pictures: Pictures;
}

/** Posted to the host when the game is drawn, and after each change. */
export interface TrialNews {
  mayUndo: boolean;
  mayRedo: boolean;
}

/** Posted by the host. */
export type TrialCommand = "undo" | "redo";
