// Building the page. Text only ever goes in as text.

/** @import { Problem } from "./types.js" */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined} AttributeValue */
/** @typedef {Record<string, AttributeValue | Record<string, string> | ((event: any) => void)>} Attributes */

/**
 * Attributes named `on…` are listeners, and those that are false or null are left out.
 * `style` is an object of CSS properties.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") made.addEventListener(name.slice("on".length), value);
    else if (typeof value === "object") setStyle(made, value);
    else made.setAttribute(name, String(value));
  }
  made.append(...present(children));
  return made;
}

/**
 * The page's security policy forbids a style attribute, but allows this.
 * @param {HTMLElement} target
 * @param {Record<string, string>} style
 */
function setStyle(target, style) {
  for (const [name, value] of Object.entries(style)) target.style.setProperty(name, value);
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

/**
 * An element of index.html.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`The page has no ${kind.name} #${id}.`);
  return found;
}

/**
 * Replaces the children, and keeps the focus on the one with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...present(children));
  if (!key) return;
  const successor = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Builds the children again only if their data has changed. So no click is lost, no list that is open closes,
 * and nothing is read out twice.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function refill(parent, data, build) {
  const text = JSON.stringify(data);
  if (filledFrom.get(parent) === text) return;
  filledFrom.set(parent, text);
  fill(parent, build());
}

/**
 * Makes these the children, and moves only those that are out of place, since a move takes the focus away.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const staying = new Set(children);
  for (const old of [...parent.children]) {
    if (!staying.has(old)) old.remove();
  }
  let place = parent.firstElementChild;
  for (const child of children) {
    if (place === child) place = child.nextElementSibling;
    else parent.insertBefore(child, place);
  }
}

/**
 * Leaves the same text alone, so that a screen reader does not repeat it and a selection survives.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {Pick<Problem, "severity" | "message">} problem */
export function problemItem(problem) {
  return element("li", { class: problem.severity }, problem.message);
}

/** @param {string} message */
export function warningItem(message) {
  return problemItem({ severity: "warning", message });
}

/**
 * The fields that were typed in since the server last caught up.
 * @type {WeakSet<EventTarget>}
 */
let typedIn = new WeakSet();
addEventListener("input", ({ target }) => target && typedIn.add(target), { capture: true });

/** @param {boolean} isBusy whether an edit is on its way */
export function markBusy(isBusy) {
  document.body.toggleAttribute("data-busy", isBusy);
  if (!isBusy) typedIn = new WeakSet();
}

/**
 * Sets a text field from the view, unless the user's own typing is still on its way.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function keepTyped(field, value) {
  const before = field.value;
  if (before === value) return;
  if (typedIn.has(field) && document.body.hasAttribute("data-busy")) return;
  const cursor = field.selectionEnd;
  field.value = value;
  if (field !== document.activeElement || cursor === null) return;
  // The cursor stays with the text before it if that is unchanged, and otherwise with the text after it.
  const isChangeLater = value.startsWith(before.slice(0, cursor));
  const moved = isChangeLater ? cursor : Math.max(0, cursor + value.length - before.length);
  field.setSelectionRange(moved, moved);
}
