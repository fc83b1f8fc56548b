// One card of the list: its picture, its title, its tools and its problems.

import { element, fill, keepTyped, problemItem, setText } from "../dom.js";
import { link } from "../server.js";

/** @import { Studio } from "../store.js" */
/** @import { CardKey, CardView, Problem } from "../types.js" */
/** @import { Thumbnails } from "./thumbnails.js" */

/**
 * @param {string} sign
 * @param {() => unknown} onclick
 */
function tool(sign, onclick) {
  return element("button", { "data-once": "", onclick }, sign);
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} label
 * @param {boolean} isDisabled
 */
function describe(button, label, isDisabled = false) {
  button.ariaLabel = label;
  button.title = label;
  button.disabled = isDisabled;
}

/**
 * @param {Studio} studio
 * @param {CardKey} key
 * @param {Thumbnails} thumbnails
 * @param {(card: CardView) => Promise<HTMLElement>} sketch
 */
export function createCardItem(studio, key, thumbnails, sketch) {
  let shown = "";
  let isLeaving = false;

  const picture = element("img", { class: "front", alt: "", onerror: showSketch });
  // These are under the picture, and are seen while there is none.
  const caption = element("strong");
  const standIn = element("span");
  const open = element(
    "button",
    { class: "thumbnail", "data-once": "", onclick: design },
    caption,
    standIn,
    picture,
  );
  const title = element("textarea", {
    rows: 1,
    placeholder: "Title",
    oninput: () => studio.edit({ kind: "fields", card: key, fields: { title: title.value } }),
  });
  const earlier = tool("←", () => move(-1));
  const later = tool("→", () => move(1));
  const removal = tool("×", removeFromDeck);
  const problemList = element("ul", { class: "problems" });
  const item = element(
    "li",
    { "data-card": key, onfocusin: select },
    open,
    title,
    element("div", { class: "tools" }, earlier, later, removal),
    problemList,
  );

  async function showSketch() {
    const card = studio.view.cards.find((candidate) => candidate.key === key);
    if (card && item.isConnected) fill(standIn, [await sketch(card)]);
  }

  function select() {
    if (studio.card.key !== key) studio.select(key);
  }

  function design() {
    studio.select(key);
    studio.showTab("design");
  }

  /** @param {number} by */
  async function move(by) {
    await studio.edit({ kind: "move", card: key, by });
    item.scrollIntoView({ block: "nearest" });
  }

  async function removeFromDeck() {
    if (isLeaving) return;
    isLeaving = true;
    await studio.edit({ kind: "remove", card: key }).finally(() => (isLeaving = false));
  }

  /**
   * @param {CardView} card
   * @param {number} index
   * @param {Problem[]} problems
   */
  function update(card, index, problems) {
    keepTyped(title, card.title);
    const isFirst = index === 0;
    const isLast = index === studio.view.cards.length - 1;
    const isSelected = card === studio.card;
    const wanted = JSON.stringify([card.shownId, card.stamp, isFirst, isLast, isSelected, problems]);
    if (wanted === shown) return;
    shown = wanted;

    const name = `card ${card.shownId}`;
    item.ariaCurrent = String(isSelected);
    item.classList.toggle(
      "faulty",
      problems.some(({ severity }) => severity === "error"),
    );
    title.ariaLabel = `Title of ${name}`;
    describe(open, `Design ${name}`);
    describe(earlier, `Move ${name} earlier`, isFirst);
    describe(later, `Move ${name} later`, isLast);
    describe(removal, `Remove ${name}`, isFirst && isLast);
    setText(caption, card.shownId);
    fill(problemList, problems.map(problemItem));
    thumbnails.show(picture, link("thumbnail", { deck: studio.view.deck, card: key, stamp: card.stamp }));
  }

  return {
    element: item,
    update,
    focus: () => open.focus({ preventScroll: true }),
    remove() {
      thumbnails.forget(picture);
      item.remove();
    },
  };
}
