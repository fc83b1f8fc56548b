// The tab is drawn whenever anything changes, but most of it stays the same.

import { fill } from "../dom.js";

/** @type {WeakMap<Element, string>} */
const filledFrom = new WeakMap();

/**
 * Builds the children again only if their data has changed, so that no click is lost and nothing is read out twice.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => (Node | string | false | null)[]} build
 */
export function refill(parent, data, build) {
  const text = JSON.stringify(data);
  if (filledFrom.get(parent) === text) return;
  filledFrom.set(parent, text);
  fill(parent, build());
}
