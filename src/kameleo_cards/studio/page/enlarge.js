// A dialog that shows pictures one at a time, as large as they need to be read.

import { element } from "./dom.js";

/** @typedef {{src: string, alt: string}} Picture */

/** Each is a multiple of the size that fits the window. */
const ZOOMS = [1, 1.5, 2, 3, 4, 6];

/**
 * @param {Picture[]} pictures
 * @param {number} index The one to begin with.
 */
export function enlarge(pictures, index) {
  let step = 0;
  let quarterTurns = 0;
  const image = element("img", { draggable: "false", onload: loaded, onerror: failed, onclick: zoomAtClick });
  const mount = element("div", { class: "mount" }, image);
  const stage = element(
    "div",
    { class: "stage", tabindex: "0", autofocus: "", "aria-label": "Picture" },
    mount,
  );
  const caption = element("p", { id: "enlarged-caption", role: "status" });
  const zoomLabel = element("output", { "aria-label": "Zoom" });
  const previous = button("‹", "Previous", () => go(-1));
  const next = button("›", "Next", () => go(1));
  const zoomOut = button("−", "Zoom out", () => zoomTo(step - 1));
  const zoomIn = button("+", "Zoom in", () => zoomTo(step + 1));
  const turn = button("Turn", "Turn (R)", turnClockwise);
  const close = button("Close", "Close", () => dialog.close());
  const bar = element(
    "div",
    { class: "toolbar" },
    previous,
    next,
    caption,
    turn,
    zoomOut,
    zoomLabel,
    zoomIn,
    close,
  );
  const dialog = element("dialog", { id: "enlarged", "aria-labelledby": caption.id }, bar, stage);
  const resizing = new ResizeObserver(resize);

  /** @param {number} by */
  function go(by) {
    const picture = pictures[index + by];
    if (!picture) return;
    index += by;
    stage.setAttribute("aria-busy", "true");
    image.src = picture.src;
    image.alt = caption.textContent = picture.alt;
    enable(previous, index > 0);
    enable(next, index < pictures.length - 1);
  }

  function turnClockwise() {
    quarterTurns = (quarterTurns + 1) % 4;
    resize();
  }

  function loaded() {
    stage.removeAttribute("aria-busy");
    resize();
  }

  function failed() {
    stage.removeAttribute("aria-busy");
    caption.textContent = `${image.alt} could not be loaded. Is the studio still running?`;
  }

  function resize() {
    const zoom = ZOOMS[step] ?? 1;
    zoomLabel.textContent = step ? `${zoom}×` : "Fit";
    enable(zoomOut, step > 0);
    enable(zoomIn, step < ZOOMS.length - 1);
    stage.classList.toggle("is-zoomed", step > 0);
    if (!image.naturalWidth) return;
    const margins = 2 * parseFloat(getComputedStyle(stage).paddingTop);
    const { naturalWidth, naturalHeight } = image;
    const [across, down] = quarterTurns % 2 ? [naturalHeight, naturalWidth] : [naturalWidth, naturalHeight];
    const fit = Math.min((stage.offsetWidth - margins) / across, (stage.offsetHeight - margins) / down);
    const scaled = (/** @type {number} */ length) => `${Math.floor(zoom * fit * length)}px`;
    mount.style.width = scaled(across);
    mount.style.height = scaled(down);
    image.style.width = scaled(naturalWidth);
    image.style.rotate = `${90 * quarterTurns}deg`;
  }

  /**
   * Keeps the point of the picture that is at this place in the window where it is.
   * @param {number} wanted
   */
  function zoomTo(wanted, x = innerWidth / 2, y = innerHeight / 2) {
    const before = image.getBoundingClientRect();
    step = Math.max(0, Math.min(wanted, ZOOMS.length - 1));
    resize();
    const after = image.getBoundingClientRect();
    stage.scrollBy(
      after.left + ((x - before.left) / before.width) * after.width - x,
      after.top + ((y - before.top) / before.height) * after.height - y,
    );
  }

  /** @param {MouseEvent} event */
  function zoomAtClick(event) {
    zoomTo(step ? 0 : ZOOMS.indexOf(3), event.clientX, event.clientY);
  }

  /**
   * A disabled button would take the keyboard out of the dialog.
   * @param {HTMLButtonElement} control
   * @param {boolean} isEnabled
   */
  function enable(control, isEnabled) {
    if (!isEnabled && document.activeElement === control) stage.focus();
    control.disabled = !isEnabled;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    event.stopPropagation(); // Ctrl-Z must not undo what the dialog covers
    /** @type {Record<string, () => void>} */
    const actions = {
      PageUp: () => go(-1),
      PageDown: () => go(1),
      r: turnClockwise,
      R: turnClockwise,
      "+": () => zoomTo(step + 1),
      "=": () => zoomTo(step + 1),
      "-": () => zoomTo(step - 1),
    };
    if (stage.scrollWidth <= stage.clientWidth) {
      actions.ArrowLeft = () => go(-1);
      actions.ArrowRight = () => go(1);
    }
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  dialog.addEventListener("keydown", onKey);
  dialog.addEventListener("close", () => {
    resizing.disconnect();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  resizing.observe(dialog);
  go(0);
}

/**
 * @param {string} text
 * @param {string} name
 * @param {() => void} onclick
 */
function button(text, name, onclick) {
  return element("button", { type: "button", "aria-label": name, title: name, onclick }, text);
}
