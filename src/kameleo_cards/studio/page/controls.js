// A job's options as a form. Their names, defaults and help all come from the server.

import { make } from "./dom.js";

export function controlsFor(prefix, controls, values, changed) {
  const built = controls.map((control) => [control, controlFor(`${prefix}-${control.name}`, control, values, changed)]);
  const part = (common) => built.filter(([control]) => control.common === common).map(([, element]) => element);
  return [...part(true), make("details", {}, make("summary", {}, "More options"), ...part(false))];
}

function controlFor(id, control, values, changed) {
  const { name, label, help, choices, suggested } = control;
  const shared = { id, name, "aria-describedby": `${id}-help ${id}-error` };
  let input;
  if (control.switch) {
    input = make("input", { ...shared, type: "checkbox", checked: Boolean(values[name]) });
  } else if (choices.length) {
    const others = choices.filter((choice) => choice !== control.default);
    input = make("select", shared, make("option", { value: "" }, control.default ?? "as the deck"), ...others.map((it) => make("option", {}, it)));
    input.value = others.includes(values[name]) ? values[name] : "";
  } else {
    input = make("input", { ...shared, value: values[name] ?? "", placeholder: control.default ?? "", list: `${id}-list` });
  }
  input.addEventListener("input", () => {
    values[name] = control.switch ? input.checked : input.value;
    changed();
  });
  return make("div", { class: "control" },
    make("label", {}, label, input),
    make("datalist", { id: `${id}-list` }, ...suggested.map((value) => make("option", { value }))),
    make("p", { class: "error", id: `${id}-error`, role: "alert" }),
    make("p", { class: "help", id: `${id}-help` }, help));
}

export const valuesFor = (controls, values) => Object.fromEntries(controls.map(({ name }) => [name, values[name] ?? ""]));

// Beside the control that it is about, or else in the form's own place. Without a refusal, it only clears.
export function showRefusal(form, elsewhere, refusal = null) {
  [elsewhere, ...form.querySelectorAll(".error")].forEach((place) => (place.textContent = ""));
  form.querySelectorAll("[aria-invalid]").forEach((input) => input.removeAttribute("aria-invalid"));
  if (!refusal) return;
  const named = refusal.options.map((name) => form.elements[name]).filter(Boolean);
  const input = named.find((it) => (it.type === "checkbox" ? it.checked : it.value)) ?? named[0];
  input?.setAttribute("aria-invalid", "true");
  input?.closest("details")?.setAttribute("open", "");
  (input ? document.getElementById(`${input.id}-error`) : elsewhere).textContent = refusal.message;
}
