// The page's words. Python has done all the grammar, so this only looks names up and fills slots.

/** @import { Bite, Cell, Grid, Kind, Language, Stop } from "../types.js" */
import { cellSquare, stopPlace } from "../engine/rules.js";

/** @typedef {Record<string, string | number>} Slots */

const SLOT = /\{\{|\}\}|\{(\w+)\}/g;

export class Words {
  /** @param {Language} language */
  constructor(language) {
    this.code = language.code;
    this.phrases = language.phrases;
    this.names = language.names;
  }

  /**
   * The phrase with its slots filled, and with a capital for a slot such as {Reason}.
   * Braces inside a value stay text, and are never filled.
   * @param {string} key
   * @param {Slots} slots
   * @returns {string}
   */
  say(key, slots = {}) {
    return lookUp(this.phrases, key).replace(SLOT, (slot, /** @type {string | undefined} */ name) => {
      if (name === undefined) return slot[0]; // a doubled brace stands for a single one
      const text = String(lookUp(slots, name.toLowerCase()));
      return /^[A-Z]/.test(name) ? withCapital(text) : text;
    });
  }

  /**
   * @param {string} key Without its ending, _one or _many.
   * @param {number} count
   * @param {Slots} slots
   */
  counted(key, count, slots = {}) {
    return this.say(`${key}_${count === 1 ? "one" : "many"}`, { ...slots, count });
  }

  /**
   * "top 2"
   * @param {Grid} grid
   * @param {Stop} stop
   */
  stop(grid, stop) {
    const { side, number } = stopPlace(grid, stop);
    return this.say(`stop_${side}`, { number });
  }

  /**
   * "ant"
   * @param {Kind} kind
   */
  kind(kind) {
    return lookUp(this.names, kind);
  }

  /**
   * "the ant", "the 2 flies"
   * @param {Bite} bite
   */
  bite(bite) {
    return lookUp(this.names, `${bite.kind}_${bite.cells.length}`);
  }

  /**
   * With no more of its place than is needed to find it: "the ant", "the ant in row 2".
   * @param {Grid} grid
   * @param {Cell} cell
   */
  insect(grid, cell) {
    const kind = grid.insects[cell];
    const rowOf = (/** @type {Cell} */ place) => cellSquare(grid, place).row + 1;
    const columnOf = (/** @type {Cell} */ place) => cellSquare(grid, place).column + 1;
    const others = [...grid.insects.keys()].filter((other) => other !== cell && grid.insects[other] === kind);
    const [row, column] = [rowOf(cell), columnOf(cell)];
    if (others.length === 0) return lookUp(this.names, `${kind}_1`);
    if (others.every((other) => rowOf(other) !== row)) return lookUp(this.names, `${kind}_row_${row}`);
    if (others.every((other) => columnOf(other) !== column))
      return lookUp(this.names, `${kind}_column_${column}`);
    return lookUp(this.names, `${kind}_row_${row}_column_${column}`);
  }

  /**
   * "a, b or c"
   * @param {string[]} texts
   * @param {"and" | "or"} conjunction
   */
  listed(texts, conjunction) {
    if (texts.length < 2) return texts.join("");
    return `${texts.slice(0, -1).join(", ")} ${this.say(conjunction)} ${texts[texts.length - 1]}`;
  }
}

/**
 * Fails loudly, so that a mistyped key is never shown as "undefined".
 * @template Value
 * @param {Record<string, Value>} table
 * @param {string} key
 * @returns {Value}
 */
function lookUp(table, key) {
  const value = table[key];
  if (value === undefined) throw new Error(`there are no words for "${key}"`);
  return value;
}

/** @param {string} text */
function withCapital(text) {
  const [first = "", ...rest] = text;
  return first.toUpperCase() + rest.join("");
}
