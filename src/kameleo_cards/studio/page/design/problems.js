// The deck's problems with this card, each with the controls that it advises.

import { element, refill } from "../dom.js";

/** @import { Studio } from "../store.js" */
/** @import { CardField, Problem } from "../types.js" */
/** @import { Preview } from "./types.js" */
/** @typedef {{label: string, fields: Partial<Record<CardField, string>>}} Remedy */

/**
 * @param {Problem} problem
 * @param {Preview | null} preview
 * @returns {Remedy[]}
 */
function remediesFor({ code }, preview) {
  const { level, courseChapter, start, eat } = preview?.computed ?? {};
  /** @type {(label: string, fields: Remedy["fields"]) => Remedy[]} */
  const ifComputed = (label, fields) => (Object.values(fields).every(Boolean) ? [{ label, fields }] : []);
  if (code === "level-differs" || code === "unknown-level") {
    const meant = code === "unknown-level" && preview?.meantLevel !== level ? preview?.meantLevel : "";
    return [
      ...ifComputed(`Make it ${meant}`, { level: meant }),
      ...ifComputed(`Make it ${level}`, { level }),
      { label: "Remove the level", fields: { level: "" } },
    ];
  }
  if (code === "chapter-differs" || code === "unknown-chapter") {
    return [
      ...ifComputed(`Make it chapter ${courseChapter}`, { courseChapter }),
      { label: "Remove the chapter", fields: { courseChapter: "" } },
    ];
  }
  if (code.startsWith("solution-")) {
    return [
      ...ifComputed("Use the computed solution", { start, eat }),
      { label: "Remove the solution", fields: { start: "", eat: "" } },
    ];
  }
  return code === "given-start" ? [{ label: "Remove the given start", fields: { givenStart: "" } }] : [];
}

/** @param {Studio} studio */
export function createProblems(studio) {
  const list = element("ul", {
    id: "card-problems",
    "aria-label": "This card’s problems",
    "aria-live": "polite",
  });

  /**
   * @param {Problem} problem
   * @param {Remedy[]} remedies
   */
  function item(problem, remedies) {
    const buttons = remedies.map(({ label, fields }) =>
      element(
        "button",
        { "data-key": label, onclick: () => studio.edit({ kind: "fields", card: studio.card.key, fields }) },
        label,
      ),
    );
    if (problem.code === "unsolvable") {
      buttons.push(element("button", { onclick: () => studio.showTab("try") }, "See why in Try"));
    }
    return element(
      "li",
      { class: problem.severity },
      element("p", {}, element("strong", {}, `${problem.severity}: `), problem.message),
      buttons.length > 0 && element("div", { class: "design-buttons" }, ...buttons),
    );
  }

  /**
   * @param {Preview | null} preview
   * @param {boolean} isFresh whether the preview is of the card as it is now
   */
  function render(preview, isFresh) {
    const advised = (studio.problems?.problems ?? [])
      .filter((problem) => problem.card === studio.card.key)
      .map((problem) => ({ problem, remedies: remediesFor(problem, preview) }));
    refill(list, advised, () => advised.map(({ problem, remedies }) => item(problem, remedies)));
    // A remedy holds what was computed, which must be of this grid.
    for (const button of list.querySelectorAll("button")) button.disabled = !isFresh;
    list.classList.toggle("stale", studio.isChecking);
  }

  return { element: list, render };
}
