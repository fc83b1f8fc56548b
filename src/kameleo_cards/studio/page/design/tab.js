// The Design tab: one card's grid and start to edit, beside what the server makes of them.

import { element, fill } from "../dom.js";
import { latest } from "../server.js";
import { createDropped } from "./dropped.js";
import { createEditor } from "./editor.js";
import { createFields } from "./fields.js";
import { createProblems } from "./problems.js";
import { createResults } from "./results.js";
import { createStated } from "./stated.js";
import { createStops } from "./stops.js";
import { createSuggestions } from "./suggestions.js";

/** @import { Studio, Tab } from "../store.js" */
/** @import { Pieces, Preview } from "./types.js" */

/**
 * @param {Studio} studio
 * @returns {Tab}
 */
export function createDesignTab(studio) {
  const tab = element("div", { class: "design" });
  /** @type {ReturnType<typeof createBench> | null} */
  let bench = null;
  let piecesShown = "";
  let piecesAsked = "";
  let previewAsked = "";
  /** @type {{card: string, state: string, preview: Preview | null, trouble: string} | null} */
  let answer = null;

  const askPieces = latest("pieces", takePieces, ({ message }) => {
    if (!bench) fill(tab, [element("p", { class: "error", role: "alert" }, message)]);
  });
  const askPreview = latest(
    "preview",
    (preview, { deck, card }) => takeAnswer(`${deck} ${card}`, preview, ""),
    ({ message }, { deck, card }) => takeAnswer(`${deck} ${card}`, null, message),
  );

  /** @param {Pieces} pieces */
  function takePieces(pieces) {
    if (piecesShown === JSON.stringify(pieces)) return;
    piecesShown = JSON.stringify(pieces);
    bench = createBench(studio, pieces);
    bench.render(null, false, "");
    fill(tab, bench.columns);
    studio.changed();
  }

  /**
   * @param {string} card
   * @param {Preview | null} preview
   * @param {string} trouble
   */
  function takeAnswer(card, preview, trouble) {
    answer = { card, state: previewAsked, preview, trouble };
    studio.changed();
  }

  function render() {
    const { view, card, folder } = studio;
    const about = { deck: view.deck, card: card.key };
    // An undo may give the deck another theme, which the folder's stamp does not show.
    const look = `${view.deck} ${folder.stamp} ${answer?.preview?.theme ?? ""}`;
    const state = JSON.stringify([view.deck, card]);
    if (studio.isStopped) {
      previewAsked = piecesAsked = "";
    } else if (studio.isBusy) {
      // An answer that crosses an edit may be of the card before it or after it.
      previewAsked = "";
    } else {
      if (previewAsked !== state) askPreview(about);
      if (piecesAsked !== look) askPieces(about);
      previewAsked = state;
      piecesAsked = look;
    }
    const own = answer?.card === `${view.deck} ${card.key}` ? answer : null;
    bench?.render(own?.preview ?? null, own?.state === state && !studio.isBusy, own?.trouble ?? "");
  }

  return { element: tab, render };
}

/**
 * All the tab's parts, in one theme's pictures and names.
 * @param {Studio} studio
 * @param {Pieces} pieces
 */
function createBench(studio, pieces) {
  const fields = createFields(studio);
  const editor = createEditor(studio, pieces);
  const stops = createStops(studio, pieces);
  const dropped = createDropped(studio);
  const problems = createProblems(studio);
  const suggestions = createSuggestions(studio, pieces);
  const stated = createStated(studio, pieces);
  const results = createResults(studio);
  const mat = element("div", { id: "design-mat" }, editor.cells, stops.element);
  const drawing = element(
    "section",
    { id: "drawing", class: "panel", "aria-label": "The grid and its start" },
    fields.element,
    element("div", { class: "easel" }, editor.brushes, mat),
    dropped.element,
    problems.element,
    element(
      "p",
      { id: "editor-help", class: "help" },
      "Choose a picture and click a cell, or type its letter there. Arrow keys move.",
    ),
    element(
      "p",
      { id: "stops-help", class: "help" },
      `A stop with a tick can win. Click one to start the ${pieces.chameleon.name} there, and again to clear it.`,
    ),
    suggestions.element,
  );

  /**
   * @param {Preview | null} preview the latest of this card
   * @param {boolean} isFresh whether it is of the card as it is now
   * @param {string} trouble why there is none
   */
  function render(preview, isFresh, trouble) {
    const { cells } = studio.card;
    mat.style.setProperty("--rows", String(cells.length + 2));
    mat.style.setProperty("--columns", String(cells[0].length + 2));
    mat.setAttribute("aria-busy", String(!isFresh));
    fields.render(pieces.lengths);
    editor.render();
    stops.render(preview);
    dropped.render();
    problems.render(preview, isFresh);
    suggestions.render();
    stated.render(preview, isFresh);
    results.render(preview, isFresh, trouble);
  }

  return { columns: [drawing, results.element, stated.element], render };
}
