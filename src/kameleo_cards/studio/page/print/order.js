// What the user has asked to print, with its own undo. It is kept for as long as the browser's tab is.

/** @import { Options } from "../types.js" */
/** @import { Order } from "./types.js" */
/** @typedef {{product: string, shared: Options, own: Record<string, Options>, ignoresSaved: boolean}} Choices */
/** @typedef {{choices: Choices, label: string}} Step */

const STORAGE_KEY = "kameleo-cards print";
/** These describe the look and the printer, so they hold for every product. The others are a product's own. */
const SHARED = ["theme", "language", "paper", "layout", "flip", "back_offset", "margin", "scale"];

export class OrderHistory {
  #choices = stored();
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  /** The label of the text that is being typed, whose letters are undone together. */
  #typing = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {Order} */
  get order() {
    const { product, shared, own, ignoresSaved } = this.#choices;
    return { product, options: { ...shared, ...own[product] }, ignoresSaved };
  }

  /** @param {string} product */
  choose(product) {
    this.#change({ product }, "the choice of what to print");
  }

  /** @param {boolean} ignoresSaved */
  ignoreSaved(ignoresSaved) {
    this.#change({ ignoresSaved }, "the use of the saved printer");
  }

  /**
   * @param {Options} options
   * @param {string} label
   */
  setOptions(options, label, isTyping = false) {
    const entries = Object.entries(options);
    const shared = Object.fromEntries(entries.filter(([name]) => SHARED.includes(name)));
    const own = Object.fromEntries(entries.filter(([name]) => !SHARED.includes(name)));
    this.#change({ shared, own: { ...this.#choices.own, [this.#choices.product]: own } }, label, isTyping);
  }

  undoLabel() {
    return this.#past.at(-1)?.label ?? null;
  }

  redoLabel() {
    return this.#future.at(-1)?.label ?? null;
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /**
   * @param {Partial<Choices>} changes
   * @param {string} label
   */
  #change(changes, label, isTyping = false) {
    if (this.#typing !== label) this.#past.push({ choices: this.#choices, label });
    this.#typing = isTyping ? label : "";
    this.#future = [];
    this.#become({ ...this.#choices, ...changes });
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  #step(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ choices: this.#choices, label: step.label });
    this.#typing = "";
    this.#become(step.choices);
  }

  /** @param {Choices} choices */
  #become(choices) {
    this.#choices = choices;
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(choices));
    } catch {
      // Where storage is forbidden, the options last until a reload.
    }
    this.#onChange();
  }
}

/** @returns {Choices} */
function stored() {
  const first = { product: "game", shared: {}, own: {}, ignoresSaved: false };
  try {
    return { ...first, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return first;
  }
}
