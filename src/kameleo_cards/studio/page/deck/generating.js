// Generating cards. The search belongs to the deck in the server, so its progress outlives a reload.

import { createControls } from "../controls.js";
import { element, setText } from "../dom.js";
import { ask, Refusal, Stopped } from "../server.js";

/** @import { Studio } from "../store.js" */
/** @import { Fault, Options } from "../types.js" */

/** @param {Studio} studio */
function createProgress(studio) {
  const bar = element("progress", { id: "progress", "aria-label": "Cards found" });
  const count = element("span");
  const cancel = () => studio.change((deck) => ask("cancel", { deck }));
  const stop = element("button", { id: "cancel", "data-once": "", onclick: cancel });
  const running = element("div", { class: "bar search" }, count, bar, stop);
  const outcome = element("p", { id: "generated", role: "status" });

  function render() {
    const { search } = studio.view;
    running.hidden = !search?.isRunning;
    setText(outcome, search?.outcome ?? "");
    if (!search) return;
    setText(count, `Searching: ${search.done} of ${search.total}`);
    setText(stop, search.done > 0 ? "Cancel, and keep those found" : "Cancel");
    bar.max = search.total;
    // With no value the bar moves to and fro, which shows that a hard search is alive.
    if (search.done > 0) bar.value = search.done;
    else bar.removeAttribute("value");
  }

  return { element: element("div", {}, running, outcome), render };
}

/** @param {Studio} studio */
export function createGenerating(studio) {
  /** @type {Options} */
  let options = {};
  const controls = createControls("generate", (changed) => {
    options = changed;
    controls.show(studio.generating, options);
  });
  controls.show(studio.generating, options);
  const progress = createProgress(studio);
  const error = element("p", { id: "generate-error", class: "error", role: "alert" });
  const start = element("button", { id: "generate", class: "main", "data-once": "" }, "Generate");
  const form = element(
    "form",
    { id: "generate-form", class: "panel", hidden: true, "data-own-undo": "", onsubmit: generate },
    element("h2", {}, "Generate cards"),
    element("p", { class: "help" }, "They are added at the end of this deck. One Undo takes them all away."),
    controls.element,
    error,
    start,
  );
  const toggle = element(
    "button",
    { id: "generating", "aria-controls": form.id, "aria-expanded": "false", onclick: toggleForm },
    "Generate more cards",
  );

  function toggleForm() {
    form.hidden = !form.hidden;
    toggle.ariaExpanded = String(!form.hidden);
  }

  /** @param {Fault[]} faults */
  function showFaults(faults) {
    const others = controls.showFaults(faults);
    setText(error, others.map(({ message }) => message).join("\n"));
    if (faults.length > 0)
      (form.querySelector("[aria-invalid=true]") ?? error).scrollIntoView({ block: "center" });
  }

  /** @param {SubmitEvent} event */
  async function generate(event) {
    event.preventDefault();
    showFaults([]);
    try {
      await studio.change((deck) => ask("generate", { deck, options }));
      progress.render();
      progress.element.scrollIntoView({ block: "nearest" });
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal instanceof Stopped) throw refusal;
      showFaults(refusal.faults);
    }
  }

  function render() {
    start.disabled = studio.view.search?.isRunning ?? false;
    progress.render();
  }

  return { element: element("div", {}, form, progress.element), toggle, render };
}
