// The left side of the Print tab: what to print, its options, and the saved printer.

import { createControls } from "../controls.js";
import { element } from "../dom.js";

/** @import { Control, Options } from "../types.js" */
/** @import { OrderHistory } from "./order.js" */
/** @import { PrintForm, ProductChoice } from "./types.js" */

/** @param {OrderHistory} history */
export function createForm(history) {
  /** @type {Control[]} */
  let shown = [];
  const controls = createControls("print", setOptions);
  const products = element("div", { class: "products" });
  const reset = element(
    "button",
    { type: "button", id: "print-reset", disabled: true, onclick: clear },
    "Reset",
  );
  const useSaved = element("input", { type: "checkbox", id: "use-saved" });
  useSaved.addEventListener("change", () => history.ignoreSaved(!useSaved.checked));
  const saved = element(
    "div",
    { class: "saved", hidden: true },
    element("label", {}, useSaved, "Use my saved printer"),
    element("p", { class: "help" }, "What it gives is marked “saved”. Whatever you set comes first."),
  );
  const form = element(
    "form",
    { id: "print-form", class: "panel", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    element("fieldset", { id: "products" }, element("legend", {}, "What to print"), products),
    element("div", { class: "heading" }, element("h2", {}, "Options"), reset),
    saved,
    controls.element,
  );

  /** @param {Options} options */
  function setOptions(options) {
    const before = history.order.options;
    const changed = shown.find(({ name }) => options[name] !== before[name]);
    if (changed) history.setOptions(options, `the option “${changed.label}”`, changed.kind === "text");
  }

  function clear() {
    history.setOptions({}, "the reset of the options");
  }

  /** @param {ProductChoice} product */
  function productChoice({ name, title, about }) {
    const onchange = () => history.choose(name);
    const radio = element("input", { type: "radio", name: "product", value: name, onchange });
    return element("label", {}, radio, element("b", {}, title), element("span", {}, about));
  }

  /** @param {PrintForm} given */
  function show(given) {
    const { product, options, ignoresSaved } = history.order;
    if (!products.childElementCount) products.append(...given.products.map(productChoice));
    for (const radio of products.querySelectorAll("input")) radio.checked = radio.value === product;
    saved.hidden = !given.saved.exists;
    useSaved.checked = !ignoresSaved;
    shown = given.controls;
    reset.disabled = !shown.some(({ name }) => name in options);
    controls.show(shown, options);
  }

  return { element: form, show, showFaults: controls.showFaults };
}
