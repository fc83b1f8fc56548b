/**
 * A button marked `data-once` changes what lies under the pointer. The second click of a double click on it
 * would land on something that the user never aimed at, such as the next card's Remove, so it is dropped.
 */
export function ignoreSecondClicks() {
  let wasOnce = false;
  /** @param {MouseEvent} event */
  function filter(event) {
    if (event.detail <= 1) {
      wasOnce = event.target instanceof Element && event.target.closest("[data-once]") !== null;
    } else if (wasOnce) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener("mousedown", filter, { capture: true });
  addEventListener("click", filter, { capture: true });
}
