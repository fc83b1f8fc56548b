// The row of tabs. Only the one in view is rendered.

import { byId } from "../dom.js";

/** @import { Studio, Tab, TabName } from "../store.js" */

/** @type {TabName[]} */
export const TAB_NAMES = ["deck", "design", "try", "print"];

/** @param {TabName} name */
const buttonOf = (name) => byId(`tab-${name}`, HTMLButtonElement);
/** @param {TabName} name */
const panelOf = (name) => byId(`panel-${name}`, HTMLElement);

/**
 * @param {TabName} name
 * @param {string} key
 * @returns {TabName | undefined}
 */
function tabAfterKey(name, key) {
  const index = TAB_NAMES.indexOf(name);
  const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % TAB_NAMES.length, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : TAB_NAMES.at(next);
}

/**
 * @param {Studio} studio
 * @param {Record<TabName, Tab>} tabs
 */
export function setUpTabs(studio, tabs) {
  /** @type {TabName | null} */
  let shown = null;

  for (const name of TAB_NAMES) {
    panelOf(name).append(tabs[name].element);
    buttonOf(name).addEventListener("click", () => studio.showTab(name));
    buttonOf(name).addEventListener("keydown", (event) => {
      const next = tabAfterKey(name, event.key);
      if (!next) return;
      event.preventDefault();
      studio.showTab(next);
      buttonOf(next).focus();
    });
  }

  studio.onChange(() => {
    const { tab } = studio;
    for (const name of TAB_NAMES) {
      panelOf(name).hidden = name !== tab;
      buttonOf(name).ariaSelected = String(name === tab);
      buttonOf(name).tabIndex = name === tab ? 0 : -1;
    }
    const isArriving = shown !== tab;
    shown = tab;
    if (isArriving && document.activeElement?.closest("[hidden]")) buttonOf(tab).focus();
    tabs[tab].render();
    if (!isArriving) return;
    scrollTo(0, 0);
    if (studio.card !== studio.view.cards[0]) tabs[tab].reveal?.();
  });
}
