// What the Design tab asks about a card.

import type { Choice, OfCard } from "../types.js";

export interface Figure {
  name: string;
  value: string;
  /** One plain line that explains it. */
  help: string;
}

/** What a card may state, spelt as the controls spell it. Whatever there is none of is empty. */
export interface Statements {
  level: string;
  courseChapter: string;
  start: string;
  eat: string;
}

export interface Preview {
  /** Empty unless the card can be won. */
  figures: Figure[];
  /** Every stop from which the grid can be won. Null if it breaks a rule of the board. */
  winningStarts: string[] | null;
  /** The stop's usual name, however the file spells it. Empty if none of the grid's is given. */
  givenStart: string;
  /** What cannot be understood is as it was typed. */
  stated: Statements;
  /** Null unless the card can be won. */
  computed: Statements | null;
  /** The level that the stated one is nearest to in spelling. Empty if there is none. */
  meantLevel: string;
  /** Addresses of pictures. Null while the card has an error. */
  faces: { front: string; back: string } | null;
  /** Why the faces are missing, or are not in the deck's theme. */
  remarks: string[];
  /** Tells one theme from another. Empty for the built-in look. */
  theme: string;
}

export interface Piece {
  letter: string;
  name: string;
  picture: string;
}

/** The pictures and names of the deck's theme, and the choices that the tab offers. */
export interface Pieces {
  kinds: Piece[];
  gap: string;
  /** It has a picture for each side of the grid. */
  chameleon: { name: string; pictures: Record<string, string> };
  /** How many rows or columns a grid may have. */
  lengths: number[];
  levels: Choice[];
  chapters: Choice[];
}

export interface Suggestion {
  grid: string;
  /** Rows and columns, from 0. */
  changed: [number, number][];
  /** Its level, odds and solutions. */
  figures: string;
  /** What it changes, in words. */
  changes: string;
}

export interface DesignQuestions {
  preview: [OfCard, Preview];
  pieces: [OfCard, Pieces];
  suggest: [OfCard, { suggestions: Suggestion[] }];
  /** The front, small. A card with an error of its own is refused. The stamp only makes the address new. */
  thumbnail: [OfCard & { stamp: string }, Blob];
  /** One face, large enough to read. */
  face: [OfCard & { stamp: string; side: "front" | "back" }, Blob];
}
