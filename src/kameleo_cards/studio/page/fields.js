// The four kinds of field that a control can have.

import { element, refill } from "./dom.js";

/** @import { Choice, Control, Options } from "./types.js" */
/** @typedef {Options[string]} Value */
/** @typedef {{elements: [HTMLElement, ...HTMLElement[]], show(control: Control, value?: Value): void}} Field */
/** @typedef {(id: string, set: (value: Value) => void) => Field} FieldMaker */

/**
 * @param {string} id
 * @param {Control["kind"]} kind
 * @param {(value: Value) => void} set
 */
export function createField(id, kind, set) {
  return { switch: switchField, choice: choiceField, several: severalField, text: textField }[kind](id, set);
}

/** @type {FieldMaker} */
function switchField(id, set) {
  const box = element("input", { id, type: "checkbox" });
  box.addEventListener("change", () => set(box.checked));
  return {
    elements: [box],
    show(_control, value) {
      box.checked = value === true;
    },
  };
}

/** @type {FieldMaker} */
function textField(id, set) {
  const input = element("input", { id, autocomplete: "off" });
  input.addEventListener("input", () => set(input.value));
  const suggestions = element("datalist", { id: `${id}-list` });
  const offer = offering(suggestions, (choice) => element("option", { value: choice.value }));
  return {
    elements: [input, suggestions],
    show(control, value = "") {
      input.placeholder = control.fallback;
      if (control.choices.length) input.setAttribute("list", suggestions.id);
      offer(control.choices);
      if (input.value !== value) input.value = String(value);
    },
  };
}

/** @type {FieldMaker} */
function choiceField(id, set) {
  const select = element("select", { id });
  select.addEventListener("change", () => set(select.value));
  const offer = offering(select, (choice) => element("option", { value: choice.value }, choice.label));
  return {
    elements: [select],
    show(control, value = "") {
      const choices = control.choices.filter(
        (choice) => choice.label !== control.fallback || choice.value === value,
      );
      if (!choices.some((choice) => choice.label === control.fallback)) {
        choices.unshift({ value: "", label: control.fallback });
      }
      // Such as a theme that has since been deleted: what is set must still be seen.
      if (!choices.some((choice) => choice.value === value))
        choices.push({ value: `${value}`, label: `${value}` });
      offer(choices);
      select.value = String(value);
    },
  };
}

/** @type {FieldMaker} */
function severalField(id, set) {
  const group = element("div", { id, class: "ticks", role: "group", "aria-labelledby": `${id}-label` });
  const unset = element("span", { class: "unset" });
  const boxes = () => [...group.querySelectorAll("input")];
  const ticked = () => boxes().flatMap((box) => (box.checked ? [box.value] : []));
  const offer = offering(group, (choice) => {
    const box = element("input", { type: "checkbox", value: choice.value, onchange: () => set(ticked()) });
    return element("label", {}, box, choice.label);
  });
  return {
    elements: [group, unset],
    show(control, value) {
      offer(control.choices);
      for (const box of boxes()) box.checked = Array.isArray(value) && value.includes(box.value);
      unset.textContent = ticked().length ? "Only these" : control.fallback;
    },
  };
}

/**
 * @param {HTMLElement} parent
 * @param {(choice: Choice) => HTMLElement} build
 * @returns {(choices: Choice[]) => void}
 */
function offering(parent, build) {
  return (choices) => refill(parent, choices, () => choices.map(build));
}
