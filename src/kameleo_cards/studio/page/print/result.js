// The right side of the Print tab: the files and how to print them, or what stands in their way.

import { element, fill, problemItem, setText, warningItem } from "../dom.js";
import { ask } from "../server.js";
import { downloads, previews } from "./pages.js";

/** @import { Studio } from "../store.js" */
/** @import { Fault, Problem } from "../types.js" */
/** @import { OrderHistory } from "./order.js" */
/** @import { Outcome, Print } from "./types.js" */

/** More remarks than this are folded, so that they do not push the pages out of view. */
const MOST_REMARKS_OPEN = 3;
const COURSE = "course";
const EVERY_CARD =
  "Every card of the deck must be sound, even one that you are not printing. Mend or remove those below.";

/**
 * @param {Studio} studio
 * @param {OrderHistory} history
 */
export function createResult(studio, history) {
  const summary = element("h2", { id: "print-summary", role: "status" });
  const advice = element("p", { id: "print-advice" });
  const links = element("div", { id: "downloads" });
  const obstacles = element("div", { id: "print-obstacles", role: "alert" });
  const remarks = element("div", { id: "print-remarks" });
  const command = element("div", { id: "print-command" });
  const pages = element("div", { id: "pages" });
  const top = element("div", { class: "outcome" }, element("div", {}, summary, advice), links);
  const panel = element(
    "div",
    { id: "print-result", class: "panel" },
    top,
    obstacles,
    remarks,
    command,
    pages,
  );
  let shownKey = "";
  let shownSubject = "";

  /**
   * Withdraws all that was of the options before. Only the pages stay, dimmed, and only for the same subject.
   * @param {string} subject the deck and the product
   */
  function wait(subject) {
    if (subject !== shownSubject) {
      fill(pages, []);
      shownKey = "";
    }
    shownSubject = subject;
    panel.setAttribute("aria-busy", "true");
    setText(summary, "Drawing the pages…");
    setStale(true);
  }

  /** @param {boolean} isStale */
  function setStale(isStale) {
    for (const part of [advice, links, obstacles, remarks, command])
      part.classList.toggle("withdrawn", isStale);
    pages.classList.toggle("stale", isStale);
    pages.inert = isStale;
  }

  /**
   * @param {Omit<Outcome, "form">} outcome
   * @param {Fault[]} unplaced the faults that have no control
   * @param {string | null} damage of the saved printer
   */
  function show({ print, faults, suggestsCourse, problems }, unplaced, damage) {
    panel.removeAttribute("aria-busy");
    setStale(false);
    const [headline = "This cannot be printed yet", ...lines] = print?.summary ?? [];
    setText(summary, headline);
    const errors = problems.filter((problem) => problem.severity === "error");
    setText(advice, errors.some(({ card }) => card !== null) ? EVERY_CARD : lines.join(" "));
    fill(links, print ? downloads(print) : []);
    fill(command, print ? commandParts(print) : []);
    if ((print?.key ?? "") !== shownKey) fill(pages, print ? previews(print) : []);
    shownKey = print?.key ?? "";
    showObstacles({ faults, suggestsCourse, errors }, unplaced, damage);
    const warnings = (print?.warnings ?? []).map(warningItem);
    const others = problems.filter((problem) => problem.severity !== "error").map(deckItem);
    fill(remarks, [problemList(warnings), remarkList(others)]);
  }

  /**
   * New ones are scrolled to, unless a fault has a control, which is then what comes into view.
   * @param {{faults: Fault[], suggestsCourse: boolean, errors: Problem[]}} found
   * @param {Fault[]} unplaced
   * @param {string | null} damage
   */
  function showObstacles({ faults, suggestsCourse, errors }, unplaced, damage) {
    const items = [
      ...(damage ? [damageItem(damage)] : []),
      ...faults.map((fault) => faultItem(fault, !unplaced.includes(fault))),
      ...errors.map(deckItem),
    ];
    const course = suggestsCourse && studio.view.name !== COURSE && courseButton();
    const before = obstacles.textContent;
    fill(obstacles, [problemList(items), course]);
    const isNew = items.length > 0 && obstacles.textContent !== before;
    if (isNew && unplaced.length === faults.length) top.scrollIntoView({ block: "nearest" });
  }

  function courseButton() {
    const onclick = () => studio.open(() => ask("open", { name: COURSE }));
    return element("button", { type: "button", class: "main", onclick }, "Open the course");
  }

  /** @param {string} message */
  function damageItem(message) {
    const ignore = action("Print without it", () => history.ignoreSaved(true));
    return element("li", { class: "error" }, element("span", {}, message), ignore);
  }

  /** @param {Problem} problem */
  function deckItem({ card, severity, message }) {
    const shownId = studio.view.cards.find(({ key }) => key === card)?.shownId;
    if (shownId === undefined) return problemItem({ severity, message });
    const go = action(`Go to card ${shownId}`, () => {
      studio.select(card);
      studio.showTab("design");
    });
    return element("li", { class: severity }, headed(`Card ${shownId}`, message), go);
  }

  return { element: panel, wait, show };
}

/**
 * @param {Fault} fault
 * @param {boolean} hasControl
 */
function faultItem({ option, message }, hasControl) {
  const label = hasControl && document.getElementById(`print-${option}-label`);
  if (!label) return problemItem({ severity: "error", message });
  const go = action(`Go to ${label.textContent}`, () => {
    label.parentElement?.scrollIntoView({ block: "center" });
    label.parentElement?.querySelector("input")?.focus();
    label.parentElement?.querySelector("select")?.focus();
  });
  return element("li", { class: "error" }, headed(label.textContent ?? "", message), go);
}

/**
 * @param {string} name of the card or the control
 * @param {string} message
 */
function headed(name, message) {
  return element("span", {}, element("b", {}, `${name}: `), message);
}

/** @param {HTMLElement[]} items */
function problemList(items) {
  return element("ul", { class: "problems" }, ...items);
}

/** @param {HTMLElement[]} items */
function remarkList(items) {
  const list = problemList(items);
  if (items.length <= MOST_REMARKS_OPEN) return list;
  return element(
    "details",
    {},
    element("summary", {}, `${items.length} remarks on the deck and its theme`),
    list,
  );
}

/** @param {Print} print */
function commandParts({ command, commandNote }) {
  const note = element("p", { id: "command-note", class: "help" }, commandNote);
  if (command === null) return [note];
  const words = command.split(/( )/).map((word) => (word === " " ? word : element("span", {}, word)));
  const code = element("code", { id: "command" }, ...words);
  const copy = action("Copy", async () => {
    getSelection()?.selectAllChildren(code);
    copy.textContent = await navigator.clipboard.writeText(command).then(
      () => "Copied",
      () => "Press Ctrl-C",
    );
  });
  return [note, element("div", {}, code, copy)];
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 */
function action(text, onclick) {
  return element("button", { type: "button", class: "small", onclick }, text);
}
