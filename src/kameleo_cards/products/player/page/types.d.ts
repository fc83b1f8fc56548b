// What Python puts into the page, and what the parts of the player hand one another.

export type Kind = "A" | "B" | "C" | "F";
export type Sign = "out_of_reach" | "empty_stop" | "one_meal";
export type Level = "easy" | "medium" | "hard" | "expert";
export type Side = "top" | "right" | "bottom" | "left";
/** Counted clockwise from top 1, which is 0. */
export type Stop = number;
/** row * columns + column, from 0. */
export type Cell = number;

export interface Grid {
  rows: number;
  columns: number;
  /** By cell. A gap is null. */
  insects: (Kind | null)[];
  stopCount: number;
}

export interface Position {
  grid: Grid;
  stop: Stop;
  /** One bit for each cell that still holds its insect. */
  remaining: number;
}

export interface Bite {
  stop: Stop;
  kind: Kind;
  cells: Cell[];
}

export interface Solution {
  start: Stop;
  eat: Kind[];
}

export interface Sighting {
  sign: Sign;
  stops: Stop[];
  cells: Cell[];
}

/** What a hint or an explanation draws on the board. */
export interface Marks {
  /** Where the trouble is. */
  stops?: Stop[];
  cells?: Cell[];
  /** Starts that are ruled out. */
  crossedStops?: Stop[];
  /** Bites to think about, or a whole route, numbered from `firstNumber` (1 if it is left out). */
  bites?: Bite[];
  firstNumber?: number;
  /** Show the walk and its sure stops, as they are in this position. */
  walkOf?: { stop: Stop; remaining: number };
  /** A stop with more than one bite to think about, and the insects of those bites. */
  choice?: { stop: Stop; cells: Cell[] };
  /** What to tap next. */
  goodStops?: Stop[];
  goodCells?: Cell[];
}

/** One step of an explanation: the board after `eat` from `start`, with marks and words. */
export interface Step {
  text: string;
  start: Stop | null;
  eat: Kind[];
  marks: Marks;
}

export interface Hint {
  rung: "question" | "reason" | "move";
  text: string;
  marks: Marks;
}

/** What can be played, whether or not it can be won. */
export interface Puzzle {
  id: string;
  /** Empty if it has none. */
  title: string;
  grid: string[];
  /** Null if it cannot be won. */
  level: Level | null;
  givenStart: Stop | null;
  /** The chapter that it states. */
  chapter: number | null;
  /** Those that its hints may use, the preferred one first. */
  signs: Sign[];
}

export interface Card extends Puzzle {
  level: Level;
  solution: Solution;
  /** By language code. */
  explanations: Record<string, Step[]>;
}

export interface Deck {
  /** For `#DECK/ID`. */
  name: string;
  /** By language code. */
  titles: Record<string, string>;
  cards: Card[];
}

/** A chapter's idea, on a grid of its own. */
export interface Idea {
  grid: string[];
  steps: Step[];
}

export interface Language {
  code: string;
  /** In that language. */
  name: string;
  /** Templates whose slots are filled by `Words.say`. */
  phrases: Record<string, string>;
  /** Inflected names, for `telling/words.js` alone. */
  names: Record<string, string>;
  /** By chapter. */
  ideas: Record<string, Idea>;
  credit: string;
}

/** Each is a data: URL. */
export interface Pictures {
  /** Square tiles, as on the cards. */
  tiles: Record<Kind, string>;
  /** Square. The chameleon from above, facing up; or from the side, if there is a `pointer`. */
  pawn: string;
  /** Square, pointing up from its top edge. It turns in place of a pawn that must stay upright. */
  pointer?: string;
  /** The chameleon from the side, for the title and for a win. */
  portrait: string;
}

export interface Link {
  /** The end of the keys of the phrases that name and describe it. */
  product: string;
  language: string;
  paper: string;
  /** It suits a printer that prints one of these numbers of sides. */
  sides: number[];
  path: string;
}

export interface PageData {
  decks: Deck[];
  /** The first is the default, unless the browser asks for another of them. */
  languages: Language[];
  pictures: Pictures;
  /** To ready-made PDFs. */
  links: Link[];
}
