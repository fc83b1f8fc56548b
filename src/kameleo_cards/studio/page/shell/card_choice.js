// The one choice of card that Design and Try share.

import { byId, element, setText } from "../dom.js";

/** @import { Studio } from "../store.js" */
/** @import { CardView } from "../types.js" */

/** @param {CardView} card */
function labelOf({ shownId, title }) {
  return title.trim() ? `${shownId} · ${title}` : shownId;
}

/** @param {Studio} studio */
export function setUpCardChoice(studio) {
  const bar = byId("card-bar", HTMLElement);
  const choice = byId("card-choice", HTMLSelectElement);
  const previous = byId("previous-card", HTMLButtonElement);
  const next = byId("next-card", HTMLButtonElement);

  /** @param {number} index */
  const selectAt = (index) => studio.select(studio.view.cards[index]?.key ?? null);
  choice.addEventListener("change", () => selectAt(choice.selectedIndex));
  previous.addEventListener("click", () => selectAt(choice.selectedIndex - 1));
  next.addEventListener("click", () => selectAt(choice.selectedIndex + 1));

  studio.onChange(() => {
    bar.hidden = studio.tab !== "design" && studio.tab !== "try";
    if (bar.hidden) return;
    const { cards } = studio.view;
    // In place, so that the list stays open while the deck changes.
    while (choice.length > cards.length) choice.remove(choice.length - 1);
    cards.forEach((card, index) => {
      const option = choice.item(index) ?? choice.appendChild(element("option"));
      setText(option, labelOf(card));
      if (option.getAttribute("value") !== String(card.key)) option.value = String(card.key);
    });
    const index = cards.indexOf(studio.card);
    if (choice.selectedIndex !== index) choice.selectedIndex = index;
    previous.disabled = index === 0;
    next.disabled = index === cards.length - 1;
    setText(byId("card-place", HTMLElement), `${index + 1} of ${cards.length}`);
  });
}
