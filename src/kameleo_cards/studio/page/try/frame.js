// The web player in a frame, and what its game allows.

import { element } from "../dom.js";
import { shortcutOf } from "../shell/keys.js";

/** @import { TrialCommand, TrialNews } from "../../../products/player/page/trial/types.js" */

/** Each page gets a frame of its own: a new address in an old frame would be a step in the browser's history. */
export class PlayerFrame {
  /** @type {TrialNews | null} Null until the game is drawn. */
  news = null;
  #listening = new AbortController();

  /**
   * @param {string} address
   * @param {() => void} onNews
   */
  constructor(address, onNews) {
    this.address = address;
    this.element = element("iframe", { id: "player", title: "The card, in the web player", src: address });
    this.element.addEventListener("load", () => {
      this.element.contentWindow?.addEventListener("keydown", passOnSaveKey);
    });
    const listener = (/** @type {MessageEvent<TrialNews>} */ { source, data }) => {
      if (source !== this.element.contentWindow) return;
      this.news = data;
      onNews();
    };
    addEventListener("message", listener, { signal: this.#listening.signal });
  }

  /** @param {TrialCommand} command */
  send(command) {
    this.element.contentWindow?.postMessage(command, location.origin);
  }

  remove() {
    this.#listening.abort();
    this.element.remove();
  }
}

/**
 * A key that is pressed in a frame does not reach the page around it.
 * @param {KeyboardEvent} event
 */
function passOnSaveKey(event) {
  if (shortcutOf(event) !== "save") return;
  const isUnused = document.body.dispatchEvent(new KeyboardEvent("keydown", event));
  if (!isUnused) event.preventDefault();
}
