// Plays one card in a frame. It uses no storage and no history, and its host can undo and redo.

/** @import { TrialCommand, TrialData, TrialNews } from "./types.js" */
import { soloScreen } from "../screens/solo.js";
import { ignoreDoubleTaps } from "../taps.js";
import { coachFor } from "../telling/coach.js";
import { Words } from "../telling/words.js";
import { pageData, partOfPage } from "../unpacking.js";
import { TrialGame } from "./game.js";
import { lostCoachFor } from "./lost-coach.js";
import { memoryTrail } from "./trail.js";

/**
 * @param {HTMLElement} root
 * @param {TrialData} data
 */
function startTrial(root, data) {
  const { card, deckTitle, greeting } = data;
  const words = new Words(data.language);
  const game = new TrialGame(card);
  const coach = "verdict" in card ? lostCoachFor(card, game.grid, words) : coachFor(card, game.grid, words);
  // The screen's first change comes before it is returned.
  const onChange = () => queueMicrotask(tellHost);
  const screen = soloScreen({ words, data }, game, {
    deckTitle,
    greeting,
    coach,
    trail: memoryTrail(),
    onChange,
  });

  function tellHost() {
    /** @type {TrialNews} */
    const news = { mayUndo: screen.mayUndo(), mayRedo: screen.mayRedo() };
    window.parent.postMessage(news, location.origin);
  }

  /** @param {MessageEvent<TrialCommand>} event */
  function obeyHost({ origin, data: command }) {
    if (origin !== location.origin) return;
    if (command === "undo" && screen.mayUndo()) screen.undo();
    if (command === "redo" && screen.mayRedo()) screen.redo();
  }

  ignoreDoubleTaps(root);
  root.replaceChildren(screen.element);
  window.addEventListener("message", obeyHost);
}

pageData().then((data) => startTrial(partOfPage("app"), data));
