// What is solved, the games in hand and a few settings, kept on the device. Play never depends on storage.

/** @import { Kind, Puzzle, Stop } from "./types.js" */

/** @typedef {"none" | "solved" | "unaided"} Mark */
/** @typedef {{start: Stop | null, eat: Kind[], hadHints: boolean}} SavedGame */
/** @typedef {"solved" | "games" | "saved"} Section */
/** @typedef {Record<Section, Map<string, unknown>>} Sections */
/** @typedef {Pick<Storage, "getItem" | "setItem">} Store */

const PROGRESS_KEY = "kameleo-progress";
const PROGRESS_FORMAT = 1;
/** @type {Section[]} */
const PROGRESS_SECTIONS = ["solved", "games", "saved"];

/**
 * The same puzzle has the same key in any deck and under any id, such as "AB/CF", or "AB/CF@3" with a start.
 * @param {Puzzle} card
 */
function puzzleKey(card) {
  const rows = card.grid.join("/");
  return card.givenStart === null ? rows : `${rows}@${card.givenStart}`;
}

/**
 * Anything but an object counts as an empty one.
 * @param {unknown} value
 * @returns {Record<string, unknown>}
 */
function asRecord(value) {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? /** @type {Record<string, unknown>} */ (value) : {};
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Sections}
 */
function sectionsOf(stored) {
  const entries = (/** @type {Section} */ section) => new Map(Object.entries(asRecord(stored[section])));
  return { solved: entries("solved"), games: entries("games"), saved: entries("saved") };
}

/**
 * Whether another tab has just cleared the progress.
 * @param {StorageEvent} event
 */
export function isClearing({ key, oldValue, newValue }) {
  return key === PROGRESS_KEY && holdsMoreThanTheLanguage(oldValue) && !holdsMoreThanTheLanguage(newValue);
}

/** @param {string | null} text */
function holdsMoreThanTheLanguage(text) {
  try {
    const sections = sectionsOf(asRecord(JSON.parse(text ?? "{}")));
    sections.saved.delete("language");
    return PROGRESS_SECTIONS.some((name) => sections[name].size > 0);
  } catch {
    return false;
  }
}

export class Progress {
  /** @param {() => Store} openStore It may throw, as merely naming `localStorage` can. */
  constructor(openStore) {
    this.openStore = openStore;
    /** Changes that storage has not taken. Null stands for a removal. */
    this.unwritten = sectionsOf({});
    this.isResetUnwritten = false;
    this.sections = sectionsOf({});
    this.refresh();
  }

  /** Reads storage again, since another tab may have written. Returns whether it may be written to. */
  refresh() {
    /** @type {Record<string, unknown>} */
    let stored = {};
    try {
      stored = asRecord(JSON.parse(this.openStore().getItem(PROGRESS_KEY) ?? "{}"));
    } catch {
      // Forbidden or corrupt storage holds nothing that could be used.
    }
    const isUsable = stored.format === PROGRESS_FORMAT && !this.isResetUnwritten;
    this.sections = sectionsOf(isUsable ? stored : {});
    for (const section of PROGRESS_SECTIONS) {
      for (const [key, value] of this.unwritten[section]) {
        if (value === null) this.sections[section].delete(key);
        else this.sections[section].set(key, value);
      }
    }
    return !(Number(stored.format) > PROGRESS_FORMAT);
  }

  /**
   * Changes one entry of what is stored now, and so keeps whatever other tabs have added.
   * @param {Section} section
   * @param {string} key
   * @param {unknown} value
   */
  change(section, key, value) {
    this.unwritten[section].set(key, value ?? null);
    if (!this.refresh()) return;
    const sections = PROGRESS_SECTIONS.map((name) => [name, Object.fromEntries(this.sections[name])]);
    const text = JSON.stringify({ format: PROGRESS_FORMAT, ...Object.fromEntries(sections) });
    try {
      this.openStore().setItem(PROGRESS_KEY, text);
      this.unwritten = sectionsOf({});
      this.isResetUnwritten = false;
    } catch {
      // The change stays in memory, and is offered again with the next one.
    }
  }

  /**
   * @param {Puzzle} card
   * @returns {Mark}
   */
  markOf(card) {
    const mark = this.sections.solved.get(puzzleKey(card));
    return mark === "solved" || mark === "unaided" ? mark : "none";
  }

  /**
   * Ends the game in hand. A win with hints never takes back one without.
   * @param {Puzzle} card
   * @param {boolean} hadHints
   */
  recordWin(card, hadHints) {
    this.change("games", puzzleKey(card), null);
    if (this.markOf(card) === "unaided") return;
    this.change("solved", puzzleKey(card), hadHints ? "solved" : "unaided");
  }

  /**
   * The game in hand, or a new one. Its moves have the right types, but may not be legal.
   * @param {Puzzle} card
   * @returns {SavedGame}
   */
  gameOf(card) {
    const { start, eat, hadHints } = asRecord(this.sections.games.get(puzzleKey(card)));
    return {
      start: typeof start === "number" && Number.isInteger(start) ? start : null,
      eat: Array.isArray(eat) ? eat : [],
      hadHints: hadHints === true,
    };
  }

  /**
   * @param {Puzzle} card
   * @param {SavedGame} game
   */
  saveGame(card, game) {
    const isNew = game.start === card.givenStart && game.eat.length === 0 && !game.hadHints;
    this.change("games", puzzleKey(card), isNew ? null : game);
  }

  /**
   * Returns null if nothing is saved under the name.
   * @param {string} name
   * @returns {unknown}
   */
  saved(name) {
    return this.sections.saved.get(name) ?? null;
  }

  /**
   * @param {string} name
   * @param {unknown} value Any JSON value.
   */
  save(name, value) {
    this.change("saved", name, value);
  }

  /** Forgets all but the language, which the next pupil most likely shares. */
  reset() {
    const language = this.saved("language");
    this.unwritten = sectionsOf({});
    this.isResetUnwritten = true;
    this.save("language", language);
  }
}
