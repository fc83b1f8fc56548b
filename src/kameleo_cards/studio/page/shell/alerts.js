// Refusals, and the notice that the server has stopped. They hang from the header, so they are always in view.

import { byId, setText } from "../dom.js";
import { Refusal, Stopped } from "../server.js";
import { hasUnsavedWork } from "./saving.js";

/** @import { Studio } from "../store.js" */

const NOT_SAVED = "Nothing was saved, for the reason above.";
const START_AGAIN = "Start it again with “kameleo-cards studio”.";

/** @param {string} message */
function showTrouble(message) {
  byId("trouble", HTMLElement).hidden = message === "";
  setText(byId("trouble-message", HTMLElement), message);
}

/** @param {Studio} studio */
function adviceWhenStopped(studio) {
  if (!hasUnsavedWork(studio)) return `All your work is kept. ${START_AGAIN}`;
  if (studio.folder.warnings.length > 0) return `Unsaved work may not have been kept. ${START_AGAIN}`;
  return `Your unsaved work is kept, and will be offered at the next start. ${START_AGAIN}`;
}

/** @param {Studio} studio */
function render(studio) {
  const { isStopped } = studio;
  // The conflict is in view already, with its ways on.
  const trouble = studio.trouble === studio.view.conflict ? NOT_SAVED : studio.trouble;
  showTrouble(isStopped ? "" : trouble);
  byId("offline", HTMLElement).hidden = !isStopped;
  for (const id of ["masthead", "conflict", "main"]) byId(id, HTMLElement).inert = isStopped;
  if (!isStopped) return;
  setText(byId("offline-advice", HTMLElement), adviceWhenStopped(studio));
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Studio} studio */
export function setUpAlerts(studio) {
  byId("dismiss-trouble", HTMLElement).addEventListener("click", () => studio.tell(""));
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    if (event.reason instanceof Stopped) studio.noticeStop();
    else studio.tell(event.reason.message);
  });
  studio.onChange(() => render(studio));
}

/** @param {Error} error */
export function showFailedStart(error) {
  byId("dismiss-trouble", HTMLElement).hidden = true;
  showTrouble(error.message);
}
