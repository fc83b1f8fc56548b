// What every screen is given, and what it gives back.

/** @import { Deck, Language, PageData } from "../types.js" */
/** @import { Progress } from "../progress.js" */
/** @import { Words } from "../telling/words.js" */

/**
 * @typedef {object} Context
 * @property {PageData} data
 * @property {Words} words
 * @property {Language} language
 * @property {Deck} deck
 * @property {Progress} progress
 * @property {(hash: string) => void} go Opens an address, with or without its "#". The empty one is home.
 */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} leave
 */

/**
 * A text that has a form for each language, in the player's own or else in the first.
 * @template Value
 * @param {Record<string, Value>} byLanguage
 * @param {Context} context
 * @returns {Value}
 */
export function inLanguage(byLanguage, context) {
  return byLanguage[context.language.code] ?? Object.values(byLanguage)[0];
}
