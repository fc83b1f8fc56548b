// What the page asks the server, and what the server sends. `Questions`, at the end, pairs them.

/** Names an open deck for as long as the studio runs. */
export type DeckKey = string;
/** Names a card of an open deck, wherever it is moved and whatever its id. */
export type CardKey = number;

/** A card as it was typed, right or wrong. Whatever is left out is empty. */
export interface CardView {
  key: CardKey;
  id: string;
  /** Its id, or the number that stands in for one. */
  shownId: string;
  title: string;
  /** A letter for each cell, in a rectangle. A cell that cannot be read holds the word that was typed. */
  cells: string[][];
  level: string;
  start: string;
  eat: string;
  givenStart: string;
  courseChapter: string;
  /** Changes whenever its picture may. */
  stamp: string;
}

export interface SearchView {
  isRunning: boolean;
  done: number;
  total: number;
  /** How it ended. Empty while it runs. */
  outcome: string;
}

export interface DeckView {
  deck: DeckKey;
  /** Grows whenever anything in this view changes. */
  revision: number;
  /** Null until a new deck is saved. */
  name: string | null;
  /** True too while its file is gone or cannot be read. */
  isChanged: boolean;
  /** False for a new deck, a bundled one and the author's own spreadsheet, which are saved as a copy. */
  savesInPlace: boolean;
  /** Why it is saved as a copy, without a full stop, or null if it is saved in place. */
  whyCopy: string | null;
  /** A free name to offer for a copy. */
  copyName: string;
  /** Why the page does not show what is on disk, or null if it follows the file. */
  conflict: string | null;
  /** False if there is no file to take, or it cannot be read. */
  canRevert: boolean;
  title: string;
  /** At least one. */
  cards: CardView[];
  /** What each would undo or redo, as in "the title of card 3", or null if there is nothing. */
  undo: string | null;
  redo: string | null;
  /** The card that the latest edit, undo or redo was about, if it is still there. */
  touched: CardKey | null;
  search: SearchView | null;
}

export interface DeckChoice {
  name: string | null;
  /** Null if it has not been opened. */
  deck: DeckKey | null;
  label: string;
  isChanged: boolean;
}

/** Unsaved work from an earlier run of the studio. */
export interface DraftOffer {
  draft: string;
  /** Says which deck, how many cards and when. */
  label: string;
}

export interface Folder {
  /** Changes when a catalogue, a theme, the saved printer or anything below does. */
  stamp: string;
  decks: DeckChoice[];
  drafts: DraftOffer[];
  /** Such as that drafts cannot be kept. */
  warnings: string[];
}

export type CardField = "id" | "title" | "level" | "start" | "eat" | "givenStart" | "courseChapter";

export type Edit =
  | { kind: "title"; title: string }
  | { kind: "fields"; card: CardKey; fields: Partial<Record<CardField, string>> }
  | { kind: "cell"; card: CardKey; row: number; column: number; letter: string }
  | { kind: "size"; card: CardKey; rows: number; columns: number }
  | { kind: "grid"; card: CardKey; grid: string }
  | { kind: "add" }
  | { kind: "remove"; card: CardKey }
  | { kind: "move"; card: CardKey; by: number };

export interface Problem {
  /** Null if it is about the deck or its theme. */
  card: CardKey | null;
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
}

export interface Problems {
  summary: string;
  problems: Problem[];
}

/** One thing that is wrong, and the option to mend if there is one. */
export interface Fault {
  option: string | null;
  message: string;
}

/** The body of any answer whose status is not 200. */
export interface RefusalBody {
  faults: Fault[];
}

export interface Choice {
  value: string;
  label: string;
}

export interface Control {
  name: string;
  label: string;
  help: string;
  /** "several" is a box to tick for each choice. A "text" may have choices as suggestions. */
  kind: "switch" | "choice" | "several" | "text";
  choices: Choice[];
  /** What holds while nothing is set, in words. */
  fallback: string;
  isCommon: boolean;
}

/** By the control's name. One that is not set is left out. */
export type Options = Record<string, string | string[] | boolean>;

export type OfDeck = { deck: DeckKey };
export type OfCard = { deck: DeckKey; card: CardKey };
type Nothing = Record<string, never>;

/** Questions about the folder and the decks. Each has what is given, and then the answer. */
export interface DeckQuestions {
  start: [Nothing, { view: DeckView; folder: Folder; generating: Control[]; isFirstVisit: boolean }];
  /** Asked every second. Each part is null if the page has it already. */
  look: [OfDeck & { revision: number; stamp: string }, { view: DeckView | null; folder: Folder | null }];
  /** A deck that is open already is as it was left, with its history. */
  open: [{ name: string } | OfDeck, DeckView];
  new: [Nothing, DeckView];
  recover: [{ draft: string }, DeckView];
  discard: [{ draft: string }, Folder];
  edit: [OfDeck & { edit: Edit }, DeckView];
  undo: [OfDeck, DeckView];
  redo: [OfDeck, DeckView];
  /** Takes the file as it is on disk, as one more change that can be undone. */
  revert: [OfDeck, DeckView];
  /** With a name it saves a copy. If there are losses, nothing was written: ask, and send them as accepted. */
  save: [OfDeck & { name: string | null; accepted: string[] }, { view: DeckView; losses: string[] }];
  problems: [OfDeck, Problems];
  generate: [OfDeck & { options: Options }, DeckView];
  cancel: [OfDeck, DeckView];
}

export type Questions = DeckQuestions &
  import("./design/types.js").DesignQuestions &
  import("./try/types.js").TryQuestions &
  import("./print/types.js").PrintQuestions;
