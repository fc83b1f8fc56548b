// A print's files: a link to download each, and their pages to look at.

import { element } from "../dom.js";
import { enlarge } from "../enlarge.js";
import { link } from "../server.js";

/** @import { MadeFile, Print } from "./types.js" */

const PREVIEW_WIDTH = 900;
/** This makes type of 6 pt 21 pixels high. */
const ENLARGED_PIXELS_PER_POINT = 3.5;
const WIDEST = 4200;

/** @param {Print} print */
export function downloads(print) {
  return print.files.map((file, index) => {
    const href = link("print_file", { print: print.key, name: file.name, isDownload: true });
    const attributes = { class: index ? "download" : "download main", download: file.name, href };
    const detail = element("small", {}, `${file.name}, ${size(file.bytes)}`);
    return element("a", attributes, `Download ${file.title.toLowerCase()}`, detail);
  });
}

/** @param {Print} print */
export function previews(print) {
  return print.files.map((file) => {
    const count = `${file.pages.length} ${file.pageWord}${file.pages.length === 1 ? "" : "s"}`;
    const hint = file.pages.length ? `${count}. Click to enlarge.` : "Try it here.";
    const heading = element("h3", {}, file.title, " ", element("span", { class: "help" }, hint));
    const content = file.pages.length ? pageList(print.key, file) : playable(print.key, file);
    return element("section", { "data-file": file.name }, heading, content);
  });
}

/**
 * @param {string} key
 * @param {MadeFile} file
 */
function pageList(key, file) {
  const address = (/** @type {number} */ page, /** @type {number} */ width, isUpright = false) =>
    link("print_page", { print: key, name: file.name, page, width, isUpright });
  const pictures = file.pages.map(([width], page) => ({
    src: address(page, Math.min(WIDEST, Math.round(width * ENLARGED_PIXELS_PER_POINT)), true),
    alt: `${file.title}: ${file.pageWord} ${page + 1} of ${file.pages.length}`,
  }));
  const items = file.pages.map(([width, height], page) => {
    const alt = pictures[page]?.alt;
    const image = element("img", { loading: "lazy", width, height, alt, src: address(page, PREVIEW_WIDTH) });
    const onclick = () => enlarge(pictures, page);
    const button = element("button", { type: "button", "data-note": "Loading…", onclick }, image);
    image.addEventListener("load", () => button.removeAttribute("data-note"));
    image.addEventListener("error", () => button.setAttribute("data-note", "This could not be loaded."));
    return element("li", {}, button, element("span", { "aria-hidden": "true" }, String(page + 1)));
  });
  return element("ol", { class: "pages" }, ...items);
}

/**
 * The sandbox keeps what is played here out of the browser's saved progress.
 * @param {string} key
 * @param {MadeFile} file
 */
function playable(key, file) {
  const src = link("print_file", { print: key, name: file.name, isDownload: false });
  const frame = element("iframe", { title: file.title, sandbox: "allow-scripts", src });
  const holder = element("div", { "data-note": "Loading…" }, frame);
  frame.addEventListener("load", () => holder.removeAttribute("data-note"));
  return holder;
}

/** @param {number} bytes */
function size(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
