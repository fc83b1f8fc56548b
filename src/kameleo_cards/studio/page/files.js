// Opening and saving. Nothing is written until Save is pressed.

import { $, make, show } from "./dom.js";
import { ask } from "./server.js";
import { isChanged, known, opened, state } from "./state.js";

const mayLeave = () => !isChanged() || confirm("Your changes to this deck are not saved. Leave them?");

export function setUp() {
  $("decks").addEventListener("change", async ({ target }) => {
    if (mayLeave()) await telling(async () => opened(await ask("open", { name: target.value })));
    render();
  });
  $("new-deck").addEventListener("click", async () => {
    const deck = { name: null, version: "", title: "", language: "", theme: "", cards: [] };
    if (mayLeave()) opened({ ...deck, cards: [await ask("blank", { deck })] });
  });
  $("save").addEventListener("click", save);
  $("save-copy").addEventListener("click", askForName);
  $("naming-cancel").addEventListener("click", () => $("naming").close());
  $("naming").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      if (await saveTo($("file-name").value)) $("naming").close();
    } catch (refusal) {
      $("naming-error").textContent = refusal.message;
    }
  });
  addEventListener("beforeunload", (event) => isChanged() && !known.isKept && event.preventDefault());
}

export function render() {
  const { name } = state.deck;
  const names = [...new Set([...known.start.decks, name ?? ""])];
  $("decks").replaceChildren(...names.map((it) => make("option", { value: it, selected: it === (name ?? "") }, it || "a new deck")));
  $("file").textContent = `${name ?? "New deck"}${isChanged() ? " · not saved" : ""}`;
}

export const save = () => (state.deck.inPlace ? telling(() => saveTo(state.deck.name)) : askForName());

function askForName() {
  $("file-name").value = `my-${(state.deck.name ?? "deck").split("/").pop().replace(/\.\w+$/, "")}${state.deck.suffix ?? ".yaml"}`;
  $("naming-error").textContent = "";
  $("naming").showModal();
}

const mayLose = (losses) => confirm(`Not everything can be kept as it is:\n\n${losses.map((loss) => `• ${loss}`).join("\n")}\n\nSave all the same?`);

// Says whether it saved.
async function saveTo(target) {
  // No edit may slip in between what is written and what comes back.
  const focused = document.activeElement;
  document.querySelector("main").inert = true;
  try {
    let deck = await ask("save", { deck: state.deck, target });
    while (deck.losses) {
      if (!mayLose(deck.losses)) return false;
      deck = await ask("save", { deck: state.deck, target, accepted: deck.losses });
    }
    known.start.decks.push(deck.name);
    show($("trouble"), "");
    opened(deck, state.selected);
    return true;
  } finally {
    document.querySelector("main").inert = false;
    focused.focus();
  }
}

async function telling(action) {
  show($("trouble"), "");
  await action().catch((refusal) => show($("trouble"), refusal.message));
}
