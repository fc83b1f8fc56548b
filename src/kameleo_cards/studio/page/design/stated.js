// What a card may state in place of what is computed: its level, its chapter and its solution.

import { element, keepTyped, refill } from "../dom.js";
import { nameOf } from "./cells.js";

/** @import { Studio } from "../store.js" */
/** @import { Choice } from "../types.js" */
/** @import { Pieces, Preview, Statements } from "./types.js" */

/**
 * @param {Studio} studio
 * @param {Pieces} pieces
 */
export function createStated(studio, pieces) {
  /** @type {Statements | null} */
  let computed = null;
  const level = element("select", { id: "stated-level", onchange: () => state({ level: level.value }) });
  const chapter = element("select", {
    id: "stated-chapter",
    onchange: () => state({ courseChapter: chapter.value }),
  });
  const start = element("input", {
    id: "stated-start",
    size: 8,
    oninput: () => state({ start: start.value }),
  });
  const eat = element("input", { id: "stated-eat", oninput: () => state({ eat: eat.value }) });
  for (const field of [start, eat]) Object.assign(field, { autocomplete: "off", spellcheck: false });
  const bites = element("p", { id: "stated-bites", class: "help" });
  const useComputed = element(
    "button",
    { onclick: () => computed && state({ start: computed.start, eat: computed.eat }) },
    "State the computed solution",
  );
  const remove = element("button", { onclick: () => state({ start: "", eat: "" }) }, "Remove the solution");

  /** @param {Partial<Statements>} fields */
  function state(fields) {
    studio.edit({ kind: "fields", card: studio.card.key, fields });
  }

  /**
   * @param {Preview | null} preview
   * @param {boolean} isFresh whether the preview is of the card as it is now
   */
  function render(preview, isFresh) {
    const { card } = studio;
    computed = preview?.computed ?? null;
    if (!studio.isBusy) {
      const stated = preview && isFresh ? preview.stated : card;
      showChoice(level, pieces.levels, stated.level, computed?.level);
      showChoice(chapter, pieces.chapters, stated.courseChapter, computed?.courseChapter);
    }
    keepTyped(start, card.start);
    keepTyped(eat, card.eat);
    start.placeholder = computed?.start ?? "";
    eat.placeholder = computed?.eat ?? "";
    bites.textContent = bitesInWords(card.eat, computed?.eat ?? "", pieces);
    const isComputed = computed?.start === preview?.stated.start && computed?.eat === card.eat;
    useComputed.disabled = !isFresh || !computed || isComputed;
    remove.disabled = !card.start && !card.eat;
  }

  const panel = element(
    "section",
    { id: "stated", class: "panel", "aria-labelledby": "stated-heading" },
    element("h2", { id: "stated-heading" }, "What the card states"),
    element(
      "p",
      { class: "help" },
      "What you state is printed in place of what is computed. Changing the grid removes it, and giving a start removes a solution that begins elsewhere.",
    ),
    element(
      "div",
      { class: "design-fields" },
      element("label", {}, "Stated level", level),
      element("label", { class: "title" }, "Stated chapter", chapter),
    ),
    element(
      "div",
      { class: "design-fields" },
      element("label", {}, "Solution starts at", start),
      element("label", { class: "title" }, "Bites, as letters or names", eat),
    ),
    bites,
    element("div", { class: "design-buttons" }, useComputed, remove),
  );
  return { element: panel, render };
}

/**
 * A value that is none of the choices is shown as it was typed.
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 * @param {string} stated
 * @param {string | undefined} computed
 */
function showChoice(select, choices, stated, computed) {
  const computedLabel = choices.find((choice) => choice.value === computed)?.label;
  const offered = [
    { value: "", label: computedLabel ? `Not stated (${computedLabel})` : "Not stated" },
    ...choices,
  ];
  if (!offered.some((choice) => choice.value === stated)) offered.push({ value: stated, label: stated });
  refill(select, offered, () => offered.map(({ value, label }) => element("option", { value }, label)));
  if (select.value !== stated) select.value = stated;
}

/**
 * @param {string} stated
 * @param {string} computed
 * @param {Pieces} pieces
 */
function bitesInWords(stated, computed, pieces) {
  const letters = [...(stated || computed)];
  const areKinds = letters.every((letter) => pieces.kinds.some((kind) => kind.letter === letter));
  if (letters.length === 0 || !areKinds) return "";
  return `${stated ? "Stated" : "Computed"}: ${letters.map((letter) => nameOf(letter, pieces)).join(", ")}.`;
}
