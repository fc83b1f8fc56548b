// What the page knows: the server's latest view of one deck, and the tab and card that are chosen.

import { markBusy } from "./dom.js";
import { ask, latest, Stopped } from "./server.js";

/** @import { CardKey, Control, DeckKey, DeckView, Edit, Folder, Problems } from "./types.js" */
/** @typedef {"deck" | "design" | "try" | "print"} TabName */
/**
 * What Undo and Redo act on. A label is as in "the title of card 3", or null if there is nothing.
 * @typedef {object} History
 * @property {() => string | null} undoLabel
 * @property {() => string | null} redoLabel
 * @property {() => unknown} undo
 * @property {() => unknown} redo
 */
/**
 * @typedef {object} Tab
 * @property {HTMLElement} element
 * @property {() => void} render runs while the tab is in view, whenever anything changes
 * @property {History} [history] if there is none, Undo and Redo act on the deck
 * @property {() => void} [reveal] scrolls to the selected card
 */

export class Studio {
  /** @type {TabName} */
  tab = "deck";
  /**
   * Null until a deck's first check is back. After an edit they are the last ones until the next are back.
   * @type {Problems | null}
   */
  problems = null;
  isChecking = false;
  /** What `tell` was last given. */
  trouble = "";
  isStopped = false;
  isWelcoming = false;

  #selected = 0;
  /** @type {(() => void)[]} */
  #listeners = [];
  #isRedrawDue = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #checked = "";
  #askProblems = latest(
    "problems",
    (problems, { deck }) => this.#takeProblems(deck, problems),
    ({ message }, { deck }) => this.#takeProblems(deck, { summary: message, problems: [] }),
  );

  /**
   * @param {DeckView} view
   * @param {Folder} folder
   * @param {Control[]} generating
   */
  constructor(view, folder, generating) {
    this.view = view;
    this.folder = folder;
    this.generating = generating;
  }

  /** The selected card. The server never lets a deck be without one. */
  get card() {
    return this.view.cards[this.#selected];
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {CardKey | null} key a card that is not there leaves the selection alone */
  select(key) {
    const index = this.view.cards.findIndex((card) => card.key === key);
    if (index >= 0) this.#selected = index;
    this.changed();
  }

  /** @param {TabName} name */
  showTab(name) {
    this.tab = name;
    this.changed();
  }

  /** @param {string} message for an alert that is always in view, or "" to take it away */
  tell(message) {
    this.trouble = message;
    this.changed();
  }

  /**
   * Edits the deck that is in view now. A refusal that the caller does not catch is told.
   * @param {Edit} edit
   */
  edit(edit) {
    return this.change((deck) => ask("edit", { deck, edit }));
  }

  /**
   * Asks for a change of the deck that is in view now, after those that are on their way.
   * @param {(deck: DeckKey) => Promise<DeckView>} asking
   */
  change(asking) {
    const { deck } = this.view;
    return this.#inTurn(async () => this.take(await asking(deck)));
  }

  /**
   * Goes to another deck. The one in view stays open in the server.
   * @param {() => Promise<DeckView>} asking
   */
  open(asking) {
    return this.#inTurn(async () => {
      const view = await asking();
      if (view.deck !== this.view.deck) {
        this.#noteDeparture();
        this.view = view;
        this.#selected = 0;
        this.problems = null;
        this.changed();
      }
      this.take(view);
      await this.look();
      return view;
    });
  }

  /** Resolves when every edit has been answered. */
  async settled() {
    while (this.isBusy) await this.#queue;
  }

  /**
   * Shows a view, unless it is of another deck or was overtaken by a newer one.
   * @param {DeckView} view
   */
  take(view) {
    if (view.deck !== this.view.deck || view.revision <= this.view.revision) return view;
    const key = this.card.key;
    this.view = view;
    // If the selected card is gone, the one that took its place is selected.
    this.#selected = Math.min(this.#selected, view.cards.length - 1);
    this.select(key);
    return view;
  }

  /** Catches up with the disk, other tabs and searches, and notices if the server has stopped. */
  async look() {
    const { deck, revision } = this.view;
    try {
      const { view, folder } = await ask("look", { deck, revision, stamp: this.folder.stamp });
      if (view) this.take(view);
      if (folder) this.folder = folder;
      if (folder || this.isStopped) this.changed();
      this.isStopped = false;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      this.noticeStop();
    }
  }

  /** Until a `look` is answered again. */
  noticeStop() {
    this.isStopped = true;
    this.#checked = "";
    this.changed();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Redraws the page, once for all the changes that are made together. */
  changed() {
    if (this.#isRedrawDue) return;
    this.#isRedrawDue = true;
    queueMicrotask(() => {
      this.#isRedrawDue = false;
      this.#checkIfChanged();
      for (const listener of this.#listeners) listener();
    });
  }

  /** @param {() => Promise<DeckView>} work */
  #inTurn(work) {
    this.#waiting += 1;
    markBusy(true);
    this.tell("");
    const done = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
      markBusy(this.isBusy);
      this.changed();
    });
    this.#queue = done.catch(() => null);
    // The queue has caught `done`. This one is left for the caller to catch, or else the page.
    return done.then((view) => view);
  }

  /** So that the deck that is left is known to be unsaved before the next `look` says so. */
  #noteDeparture() {
    const { deck, isChanged } = this.view;
    const decks = this.folder.decks.map((choice) =>
      choice.deck === deck ? { ...choice, isChanged } : choice,
    );
    this.folder = { ...this.folder, decks };
  }

  #checkIfChanged() {
    const { deck, revision } = this.view;
    const state = `${deck} ${revision} ${this.folder.stamp}`;
    if (state === this.#checked || this.isStopped) return;
    this.isChecking = true;
    if (this.isBusy) return;
    this.#checked = state;
    this.#askProblems({ deck });
  }

  /**
   * @param {DeckKey} deck
   * @param {Problems} problems
   */
  #takeProblems(deck, problems) {
    if (deck !== this.view.deck) return;
    this.problems = problems;
    this.isChecking = false;
    this.changed();
  }
}
