// Makes a double tap count once, on the whole page.

const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_PIXELS = 24;
/** People tap these quickly on purpose. */
const PAGE_TURNERS = '[data-action="forward"], [data-action="back"]';

/**
 * Drops a tap that comes soon after another and in the same place, whatever is there by now.
 * A held Enter key, which would press one button after another, counts once too.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  let last = { time: -Infinity, x: 0, y: 0, turnedPages: false };

  /** @param {MouseEvent} event */
  function onClick(event) {
    const isFromKeyboard = event.detail === 0;
    const turnsPages = event.target instanceof Element && event.target.closest(PAGE_TURNERS) !== null;
    // A tap on a label is followed by the browser's own click on its input, which is the same tap.
    if (isFromKeyboard || event.target instanceof HTMLInputElement) return;
    const isSoon = event.timeStamp - last.time < DOUBLE_TAP_MILLISECONDS;
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PIXELS;
    if (isSoon && isNear && !(turnsPages && last.turnedPages)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, turnedPages: turnsPages };
    }
  }

  root.addEventListener("click", onClick, { capture: true });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
