// A job's options as a form. Their names, choices, defaults and help all come from the server.

import { arrange, element } from "./dom.js";
import { createField } from "./fields.js";

/** @import { Control, Fault, Options } from "./types.js" */

/**
 * A control that is set, or at fault, is always in view. The fields are kept from one `show` to the next,
 * so that the cursor stays where it is.
 * @param {string} prefix Begins the id of each field, as in `print-paper`.
 * @param {(options: Options) => void} onChange
 */
export function createControls(prefix, onChange) {
  /** @type {Map<string, ReturnType<typeof createRow>>} */
  const rows = new Map();
  /** @type {Control[]} */
  let controls = [];
  /** @type {Options} */
  let options = {};
  let showsAll = false;

  const list = element("div", { class: "control-list" });
  const more = element("button", {
    type: "button",
    id: `${prefix}-more`,
    class: "more",
    hidden: true,
    onclick: toggle,
  });

  function toggle() {
    showsAll = !showsAll;
    fold();
  }

  /**
   * @param {string} name
   * @param {Options[string]} value
   */
  function set(name, value) {
    options = { ...options, [name]: value };
    if (!value || (Array.isArray(value) && !value.length)) delete options[name];
    onChange(options);
  }

  /** @param {Control} control */
  function rowFor(control) {
    const row = rows.get(control.name) ?? createRow(`${prefix}-${control.name}`, control, set);
    rows.set(control.name, row);
    return row;
  }

  function fold() {
    const spare = controls.filter((control) => {
      return !control.isCommon && !(control.name in options) && !rowFor(control).isNeeded();
    });
    for (const control of controls) rowFor(control).element.hidden = !showsAll && spare.includes(control);
    more.hidden = !spare.length;
    more.textContent = showsAll ? "Fewer options" : `More options (${spare.length})`;
    more.setAttribute("aria-expanded", String(showsAll));
  }

  /**
   * @param {Control[]} newControls
   * @param {Options} newOptions
   */
  function show(newControls, newOptions) {
    controls = newControls;
    options = newOptions;
    for (const control of controls) rowFor(control).show(control, options[control.name]);
    arrange(
      list,
      controls.map((control) => rowFor(control).element),
    );
    fold();
  }

  /**
   * Puts each fault by its control, and scrolls to one that is new.
   * @param {Fault[]} faults
   * @returns {Fault[]} Those that have no control.
   */
  function showFaults(faults) {
    const fresh = [];
    for (const [name, row] of rows) {
      const messages = faults.filter((fault) => fault.option === name).map((fault) => fault.message);
      if (row.showFault(messages.join(" ")) && row.element.isConnected) fresh.push(row.element);
    }
    fold();
    const nearest = fresh.find((row) => row.contains(document.activeElement)) ?? fresh[0];
    nearest?.scrollIntoView({ block: "nearest" });
    return faults.filter((fault) => !controls.some((control) => control.name === fault.option));
  }

  return { element: element("div", { class: "controls" }, list, more), show, showFaults };
}

/**
 * @param {string} id
 * @param {Control} first
 * @param {(name: string, value: Options[string]) => void} set
 */
function createRow(id, first, set) {
  const field = createField(id, first.kind, (value) => set(first.name, value));
  const label = element("label", { id: `${id}-label`, for: first.kind !== "several" && id }, first.label);
  const fault = element("p", { id: `${id}-error`, class: "error", role: "alert" });
  const help = element("p", { id: `${id}-help`, class: "help" });
  const row = element("div", { class: `control is-${first.kind}` }, label, ...field.elements, fault, help);
  const [input] = field.elements;
  input.setAttribute("aria-describedby", `${fault.id} ${help.id}`);
  return {
    element: row,
    isNeeded: () => Boolean(fault.textContent) || row.contains(document.activeElement),
    /**
     * @param {Control} control
     * @param {Options[string] | undefined} value
     */
    show(control, value) {
      help.textContent = control.help;
      row.classList.toggle("is-set", value !== undefined);
      field.show(control, value);
    },
    /**
     * @param {string} message
     * @returns {boolean} Whether there is a new one.
     */
    showFault(message) {
      if (message === fault.textContent) return false;
      fault.textContent = message;
      input.setAttribute("aria-invalid", String(Boolean(message)));
      return Boolean(message);
    },
  };
}
