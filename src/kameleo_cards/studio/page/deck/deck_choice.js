// The list of decks to open. The one that is left stays open in the server, unsaved work and all.

import { element, refill } from "../dom.js";
import { ask } from "../server.js";

/** @import { Studio } from "../store.js" */
/** @import { DeckChoice } from "../types.js" */

/**
 * The folder's decks, with the one in view as the view has it, which is newer.
 * @param {Studio} studio
 * @returns {DeckChoice[]}
 */
function choicesOf({ folder, view }) {
  const { name, deck, isChanged } = view;
  const choices = folder.decks.map((choice) => (choice.deck === deck ? { ...choice, isChanged } : choice));
  if (choices.some((choice) => choice.deck === deck)) return choices;
  return [...choices, { name, deck, isChanged, label: name ?? "New deck" }];
}

/** @param {DeckChoice} choice */
function optionOf({ name, deck, label, isChanged }) {
  return element("option", { value: name ?? deck }, isChanged ? `${label} · not saved` : label);
}

/** @param {Studio} studio */
export function createDeckChoice(studio) {
  /** @type {DeckChoice[]} */
  let shown = [];
  const list = element("select", { id: "decks", onchange: open });

  function open() {
    const { deck, name } = shown[list.selectedIndex];
    studio.open(() => ask("open", deck === null ? { name: name ?? "" } : { deck }));
  }

  function render() {
    if (studio.isBusy) return;
    const choices = choicesOf(studio);
    refill(list, choices, () => choices.map(optionOf));
    shown = choices;
    const index = choices.findIndex((choice) => choice.deck === studio.view.deck);
    if (list.selectedIndex !== index) list.selectedIndex = index;
  }

  return { element: list, render };
}
