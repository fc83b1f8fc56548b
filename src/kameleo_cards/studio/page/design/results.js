// What the server makes of the card: both faces, and the figures.

import { element, refill } from "../dom.js";
import { enlarge } from "../enlarge.js";
import { link } from "../server.js";

/** @import { Studio } from "../store.js" */
/** @import { Figure, Preview } from "./types.js" */

const FACES = /** @type {const} */ ([
  { side: "front", alt: "The front of the card" },
  { side: "back", alt: "The back of the card, with its solution" },
]);

/** @param {Studio} studio */
export function createResults(studio) {
  const images = FACES.map(({ side, alt }) => element("img", { id: side, alt }));
  const buttons = FACES.map(({ side }, index) =>
    element(
      "button",
      { class: "face", "aria-label": `Enlarge the ${side}`, onclick: () => enlargeFace(index) },
      images[index],
      element("span", {}, `Enlarge the ${side}`),
    ),
  );
  const faces = element("div", { id: "faces", hidden: true }, ...buttons);
  const remarks = element("div", { id: "remarks", role: "status" });
  const figures = element("dl", { id: "figures" });
  const panel = element(
    "section",
    { id: "results", class: "panel", "aria-label": "Faces and figures" },
    faces,
    remarks,
    figures,
  );

  /** @param {number} index */
  function enlargeFace(index) {
    const { key: card, stamp } = studio.card;
    const { deck } = studio.view;
    enlarge(
      FACES.map(({ side, alt }) => ({ src: link("face", { deck, card, stamp, side }), alt })),
      index,
    );
  }

  /**
   * @param {Preview | null} preview
   * @param {boolean} isFresh whether the preview is of the card as it is now
   * @param {string} trouble why there is no preview, if the server has said
   */
  function render(preview, isFresh, trouble) {
    panel.setAttribute("aria-busy", String(!isFresh));
    faces.hidden = !preview?.faces;
    FACES.forEach(({ side }, index) => {
      const source = preview?.faces?.[side];
      if (source && images[index].getAttribute("src") !== source) images[index].src = source;
    });
    const told = preview?.remarks ?? [trouble || "Working it out…"];
    refill(remarks, told, () => told.map((remark) => element("p", {}, remark)));
    const measured = preview?.figures ?? [];
    refill(figures, measured, () => measured.map(figureItem));
  }

  return { element: panel, render };
}

/** @param {Figure} figure */
function figureItem({ name, value, help }) {
  return element(
    "div",
    { "data-figure": name },
    element("dt", {}, name),
    element("dd", { class: "value" }, value),
    element("dd", { class: "meaning" }, help),
  );
}
