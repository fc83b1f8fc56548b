// Printing: the job's options, its real pages, and the command that makes the same file.

import { controlsFor, showRefusal, valuesFor } from "./controls.js";
import { $, make } from "./dom.js";
import { latest, link } from "./server.js";
import { isChanged, known, state, update } from "./state.js";

const print = latest("print", showMade, (refusal) => {
  for (const id of ["pages", "print-summary", "command", "command-note"]) $(id).replaceChildren();
  showRefusal($("print-form"), $("print-error"), refusal);
});
let shown = null;

export function setUp() {
  state.options ??= { ...known.start.printer };
  $("print-form").addEventListener("submit", (event) => event.preventDefault());
  for (const [product, { title }] of Object.entries(known.start.printed)) {
    const choice = make("input", { type: "radio", name: "product", checked: product === state.product, onchange: () => update({ product }) });
    $("products").append(make("label", {}, choice, title));
  }
}

export function render() {
  const { controls } = known.start.printed[state.product];
  if (shown !== state.product) $("print-controls").replaceChildren(...controlsFor("print", controls, state.options, update));
  shown = state.product;
  $("downloads").replaceChildren(); // they would give the file of the options before
  $("pages").classList.add("stale");
  $("print-summary").textContent = "Drawing the pages…";
  print({ deck: structuredClone(state.deck), job: state.product, options: valuesFor(controls, state.options) });
}

function showMade({ made, files, pages, summary, command }) {
  showRefusal($("print-form"), $("print-error"));
  $("downloads").replaceChildren(...files.map((name, index) =>
    make("a", { class: index ? "download" : "download main", download: name, href: link("file", { made, name }) }, `Download ${name}`)));
  $("print-summary").textContent = summary;
  $("command-note").textContent = isChanged() ? "Once the deck is saved, this command makes the same file:" : "This command makes the same file:";
  $("command").textContent = command;
  $("pages").classList.remove("stale");
  $("pages").replaceChildren(...Array.from({ length: pages }, (_, page) =>
    make("img", { loading: "lazy", alt: `Page ${page + 1} of ${pages}`, src: link("page", { made, name: files[0], page }) })));
}
