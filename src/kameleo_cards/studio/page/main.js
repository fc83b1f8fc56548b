// The tabs, and what they share.

import * as deck from "./deck.js";
import * as design from "./design.js";
import { $, make, show } from "./dom.js";
import * as files from "./files.js";
import * as print from "./print.js";
import { ask, Refusal } from "./server.js";
import { about, known, onChange, opened, restore, state, undo, update } from "./state.js";
import * as play from "./try.js";

const TABS = { deck, design, try: play, print };
const PING = 3000;
let theme = null;

async function render() {
  const its = JSON.stringify([state.deck.name, state.deck.theme]);
  if (theme !== its) known.pieces = await ask("pieces", about());
  theme = its;
  for (const name of Object.keys(TABS)) {
    $(name).hidden = name !== state.tab;
    $(`tab-${name}`).setAttribute("aria-selected", name === state.tab);
    $(`tab-${name}`).tabIndex = name === state.tab ? 0 : -1;
  }
  if (document.activeElement.closest("[hidden]")) $(`tab-${state.tab}`).focus();
  $("undo").disabled = !state.undos.length;
  for (const choice of document.querySelectorAll(".card-choice")) {
    choice.replaceChildren(...state.deck.cards.map((card, index) => make("option", {}, card.id || String(index + 1))));
    choice.selectedIndex = state.selected;
  }
  files.render();
  TABS[state.tab].render();
}

function setUp() {
  const names = Object.keys(TABS);
  names.forEach((tab, index) => {
    $(`tab-${tab}`).addEventListener("click", () => update({ tab }));
    $(`tab-${tab}`).addEventListener("keydown", ({ key }) => {
      const next = names[index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN)];
      if (!next) return;
      update({ tab: next });
      $(`tab-${next}`).focus();
    });
  });
  for (const choice of document.querySelectorAll(".card-choice")) {
    choice.addEventListener("change", () => update({ selected: choice.selectedIndex }));
  }
  $("undo").addEventListener("click", undo);
  addEventListener("keydown", (event) => {
    const action = { z: event.target.matches("input, textarea") ? null : undo, s: files.save }[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
  [files, ...Object.values(TABS)].forEach((part) => part.setUp());
  onChange(render);
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if ($("offline").hidden) show($("trouble"), event.reason.message);
});
$("same-port").textContent = `--port ${location.port}`;
setInterval(() => ask("ping"), PING);
known.start = await ask("start");
const isRestored = restore();
setUp();
if (isRestored) update();
else opened(await ask("open", { name: known.start.first }));
