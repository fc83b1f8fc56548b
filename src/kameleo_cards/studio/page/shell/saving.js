// Saving, and what guards unsaved work. No deck is written until Save is pressed.

import { byId, setText } from "../dom.js";
import { ask, Refusal } from "../server.js";
import { shortcutOf } from "./keys.js";
import { agrees } from "./question.js";

/** @import { Studio } from "../store.js" */

const naming = byId("naming", HTMLDialogElement);
const fileName = byId("file-name", HTMLInputElement);
const namingError = byId("naming-error", HTMLElement);

/**
 * Saves the deck in view, after any typing that is on its way, and asks first if anything would be lost.
 * @param {Studio} studio
 * @param {string | null} name of a copy
 * @returns {Promise<boolean>} whether it was saved
 */
async function write(studio, name) {
  const { deck } = studio.view;
  /** @param {string[]} accepted */
  async function attempt(accepted) {
    /** @type {string[]} */
    let losses = [];
    await studio.change(async () => {
      const answer = await ask("save", { deck, name, accepted });
      losses = answer.losses;
      return answer.view;
    });
    return losses;
  }

  const accepted = [];
  let losses = await attempt([]);
  while (losses.length > 0) {
    if (!(await agrees("Not everything can be kept as it is", losses, "Save all the same"))) return false;
    accepted.push(...losses);
    losses = await attempt(accepted);
  }
  await studio.look();
  return true;
}

/** @param {string} message */
function showNamingError(message) {
  namingError.textContent = message;
  fileName.ariaInvalid = String(message !== "");
}

/** @param {Studio} studio */
export function saveCopy(studio) {
  const { name, copyName, whyCopy } = studio.view;
  const place = name?.includes("/") ? "beside the original" : "in the folder where you started the studio";
  const reason = whyCopy === null ? "" : `${whyCopy}. `;
  setText(byId("naming-help", HTMLElement), `${reason}The new file goes ${place}.`);
  fileName.value = copyName;
  showNamingError("");
  naming.showModal();
  fileName.setSelectionRange(0, copyName.lastIndexOf("."));
}

/** @param {Studio} studio */
function save(studio) {
  if (studio.view.savesInPlace) write(studio, null);
  else saveCopy(studio);
}

/** @param {Studio} studio */
function setUpNaming(studio) {
  let isWriting = false;
  byId("naming-cancel", HTMLElement).addEventListener("click", () => naming.close());
  naming.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isWriting) return;
    isWriting = true;
    try {
      if (await write(studio, fileName.value)) naming.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showNamingError(error.message);
      fileName.focus();
    } finally {
      isWriting = false;
    }
  });
}

/** @param {Studio} studio */
export function hasUnsavedWork({ view, folder }) {
  return view.isChanged || folder.decks.some((choice) => choice.isChanged && choice.deck !== view.deck);
}

/**
 * As the list of decks has it, which tells a recovered draft from another deck of the same file.
 * @param {Studio} studio
 */
function shownName({ view, folder }) {
  if (view.name === null) return "New deck";
  const choice = folder.decks.find(({ deck, name }) => deck === view.deck && name === view.name);
  return choice?.label ?? view.name;
}

/** @param {Studio} studio */
function render(studio) {
  const { view } = studio;
  const name = shownName(studio);
  const file = byId("file", HTMLElement);
  setText(file, view.isChanged ? `${name} · not saved` : name);
  file.title = file.textContent;
  byId("save", HTMLElement).classList.toggle("due", view.isChanged);
  const title = `${view.isChanged ? "• " : ""}${name} – Kameleo studio`;
  if (document.title !== title) document.title = title;

  byId("conflict", HTMLElement).hidden = view.conflict === null;
  byId("revert", HTMLElement).hidden = !view.canRevert;
  setText(byId("conflict-reason", HTMLElement), view.conflict ?? "");
}

/** @param {Studio} studio */
export function setUpSaving(studio) {
  setUpNaming(studio);
  byId("save", HTMLElement).addEventListener("click", () => save(studio));
  byId("conflict-copy", HTMLElement).addEventListener("click", () => saveCopy(studio));
  byId("revert", HTMLElement).addEventListener("click", () => {
    studio.change((deck) => ask("revert", { deck }));
  });
  addEventListener("keydown", (event) => {
    if (shortcutOf(event) !== "save") return;
    event.preventDefault();
    if (!studio.isStopped && !event.repeat && !document.querySelector("dialog[open]")) save(studio);
  });
  addEventListener("beforeunload", (event) => {
    if (!studio.isStopped && (studio.isBusy || hasUnsavedWork(studio))) event.preventDefault();
  });
  studio.onChange(() => render(studio));
}
