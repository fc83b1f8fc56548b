import { byId, element, fill } from "../dom.js";

/**
 * Asks in a dialog of the page's own. While one question is open, another is answered with no.
 * @param {string} title
 * @param {string[]} details
 * @param {string} yes the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export async function agrees(title, details, yes) {
  const dialog = byId("question", HTMLDialogElement);
  if (dialog.open) return false;
  byId("question-title", HTMLElement).textContent = title;
  byId("question-yes", HTMLElement).textContent = yes;
  fill(
    byId("question-details", HTMLElement),
    details.map((detail) => element("li", {}, detail)),
  );
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}
