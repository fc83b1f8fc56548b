// The Try tab: the web player, on the selected card as it is now.

import { element, setText } from "../dom.js";
import { latest, link, Stopped } from "../server.js";
import { PlayerFrame } from "./frame.js";

/** @import { Refusal } from "../server.js" */
/** @import { Studio, Tab } from "../store.js" */
/** @import { OfCard } from "../types.js" */

/**
 * @param {Studio} studio
 * @returns {Tab}
 */
export function createTryTab(studio) {
  const reason = element("p", { id: "try-reason" });
  const refusal = element(
    "div",
    { id: "try-refusal", class: "panel", role: "alert" },
    element("h2", {}, "This card cannot be played yet"),
    reason,
    element("button", { class: "main", onclick: () => studio.showTab("design") }, "Mend it in Design"),
  );
  const waiting = element("p", { id: "try-waiting", role: "status" }, "Setting up the board…");
  const room = element("div", { id: "try-room" }, waiting, refusal);
  const askTrial = latest("trial", showPlayer, showRefusal);
  /** @type {PlayerFrame | null} */
  let frame = null;
  /** What was last asked about: the card, and the state of all else that its page may depend on. */
  const asked = { card: "", surroundings: "" };
  /** While this is set, any game in the frame may be that of another card. */
  let isInDoubt = true;

  /**
   * The game in hand goes on if its page is still the card's.
   * @param {{stamp: string}} trial
   * @param {OfCard} ofCard
   */
  function showPlayer({ stamp }, ofCard) {
    const address = link("player", { ...ofCard, stamp });
    if (frame?.address !== address) {
      frame?.remove();
      frame = new PlayerFrame(address, () => studio.changed());
      room.append(frame.element);
    }
    settle("");
  }

  /** @param {Refusal} error */
  function showRefusal(error) {
    // The header tells of that, and a game that is under way needs no server.
    if (error instanceof Stopped) return;
    frame?.remove();
    frame = null;
    settle(error.message);
  }

  /** @param {string} message why the card is refused, or "" */
  function settle(message) {
    isInDoubt = false;
    setText(reason, message);
    studio.changed();
  }

  function askIfChanged() {
    const { view, card, folder, isStopped } = studio;
    const now = {
      card: `${view.deck} ${card.key} ${card.stamp}`,
      surroundings: `${view.revision} ${folder.stamp} ${isStopped}`,
    };
    if (now.card === asked.card && now.surroundings === asked.surroundings) return;
    if (now.card !== asked.card) isInDoubt = true;
    Object.assign(asked, now);
    askTrial({ deck: view.deck, card: card.key });
  }

  /** Null unless a game is in view. */
  function news() {
    return isInDoubt ? null : (frame?.news ?? null);
  }

  function render() {
    askIfChanged();
    const isRefused = !isInDoubt && !frame;
    refusal.hidden = !isRefused;
    waiting.hidden = isRefused || news() !== null || studio.isStopped;
    room.dataset.playing = String(news() !== null);
  }

  const history = {
    undoLabel: () => (news()?.mayUndo ? "the last move" : null),
    redoLabel: () => (news()?.mayRedo ? "the move" : null),
    undo: () => frame?.send("undo"),
    redo: () => frame?.send("redo"),
  };
  return { element: room, render, history };
}
