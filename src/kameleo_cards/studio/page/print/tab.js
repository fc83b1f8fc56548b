// The Print tab: a product's options, its real pages, and the command that makes the same file.

import { element } from "../dom.js";
import { latest } from "../server.js";
import { createForm } from "./form.js";
import { OrderHistory } from "./order.js";
import { createResult } from "./result.js";

/** @import { Refusal } from "../server.js" */
/** @import { Studio, Tab } from "../store.js" */
/** @import { Order, Outcome, PrintForm } from "./types.js" */

/** Half a card range is an error, so typing gets this long to go on. */
const PAUSE_MS = 300;

/**
 * @param {Studio} studio
 * @returns {Tab}
 */
export function createPrintTab(studio) {
  const history = new OrderHistory(() => studio.changed());
  const form = createForm(history);
  const result = createResult(studio, history);
  // A refusal of the form is left unsaid, since the print that follows is refused too.
  const askForm = latest("print_form", takeForm, () => {});
  const askPrint = latest("print", takeOutcome, takeRefusal);
  /** @type {PrintForm | null} */
  let shownForm = null;
  /** All that the print in view, or on its way, depends on. */
  let wanted = "";
  /** @type {Order | null} */
  let awaited = null;
  let pause = 0;

  function render() {
    const { order } = history;
    const { deck, revision } = studio.view;
    const state = JSON.stringify([order, deck, revision, studio.folder.stamp, studio.isStopped]);
    if (state === wanted) return;
    wanted = state;
    const given = { ...order, deck };
    awaited = given;
    if (shownForm) form.show(shownForm);
    result.wait(`${deck} ${order.product}`);
    askForm(given);
    clearTimeout(pause);
    const isTyping = document.activeElement?.matches("#print-form input:not([type])");
    pause = setTimeout(() => askPrint(given), isTyping ? PAUSE_MS : 0);
  }

  /**
   * @param {PrintForm} answer
   * @param {Order} given
   */
  function takeForm(answer, given) {
    if (given !== awaited) return;
    shownForm = answer;
    form.show(answer);
  }

  /**
   * @param {Outcome} outcome
   * @param {Order} given
   */
  function takeOutcome(outcome, given) {
    if (given !== awaited) return;
    takeForm(outcome.form, given);
    awaited = null;
    result.show(outcome, form.showFaults(outcome.faults), outcome.form.saved.damage);
  }

  /**
   * @param {Refusal} refusal
   * @param {Order} given
   */
  function takeRefusal({ faults }, given) {
    if (given !== awaited) return;
    const outcome = { print: null, faults, suggestsCourse: false, problems: [] };
    result.show(outcome, form.showFaults(faults), null);
  }

  return { element: element("div", { class: "print" }, form.element, result.element), render, history };
}
