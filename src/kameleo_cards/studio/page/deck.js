// The deck: its cards in order, their problems, and generating more.

import { controlsFor, showRefusal, valuesFor } from "./controls.js";
import { $, fill, make, problemItem, show } from "./dom.js";
import { ask, latest, link } from "./server.js";
import { about, edit, isChanged, known, state, update } from "./state.js";

const POLL = 300;
const wishes = {};
let search = null;

const check = latest("check", showProblems, (refusal) => show($("summary"), refusal.message));

export function setUp() {
  $("deck-title").addEventListener("input", ({ target }) => edit((deck) => (deck.title = target.value), "deck title"));
  $("add-card").addEventListener("click", async () => {
    const blank = await ask("blank", { deck: state.deck });
    edit((deck) => deck.cards.push(blank));
    update({ selected: state.deck.cards.length - 1, tab: "design" });
  });
  $("generate-controls").append(...controlsFor("generate", known.start.generating, wishes, () => {}));
  $("generate-form").addEventListener("submit", generate);
  $("cancel").addEventListener("click", () => (search.cancel = true));
}

export function render() {
  const { title, cards } = state.deck;
  if ($("deck-title").value !== title) $("deck-title").value = title;
  if (document.activeElement.matches("#cards textarea")) {
    const index = Number(document.activeElement.dataset.index);
    $("cards").children[index].firstChild.replaceWith(thumbnail(cards[index], index));
  } else {
    fill($("cards"), cards.map(item));
  }
  check({ deck: structuredClone(state.deck), changed: isChanged() });
}

const nameOf = (card, index) => `card ${card.id || index + 1}`;

function thumbnail(card, index) {
  const picture = make("img", { alt: "", loading: "lazy", src: link("thumbnail", about(index)) });
  picture.addEventListener("error", () => picture.replaceWith(`${nameOf(card, index)}: ${card.grid}`));
  const open = () => update({ selected: index, tab: "design" });
  return make("button", { class: "thumbnail", "aria-label": `Design ${nameOf(card, index)}`, "data-key": `open ${index}`, onclick: open }, picture);
}

function item(card, index, cards) {
  const name = nameOf(card, index);
  const tool = (sign, label, key, action, disabled = false) =>
    make("button", { "aria-label": label, title: label, "data-key": `${key} ${index}`, disabled, onclick: action }, sign);
  const retitle = ({ target }) => edit((deck) => (deck.cards[index].title = target.value), `title ${index}`);
  return make("li", { "aria-current": String(index === state.selected) },
    thumbnail(card, index),
    make("textarea", { "aria-label": `Title of ${name}`, placeholder: "Title", rows: card.title.split("\n").length, "data-index": index, oninput: retitle }, card.title),
    make("div", { class: "tools" },
      tool("←", `Move ${name} earlier`, "earlier", () => move(index, index - 1, "earlier"), index === 0),
      tool("→", `Move ${name} later`, "later", () => move(index, index + 1, "later"), index === cards.length - 1),
      tool("×", `Remove ${name}`, "remove", () => edit((deck) => deck.cards.splice(index, 1)), cards.length === 1)),
    make("ul", { class: "problems" }));
}

function move(from, to, key) {
  edit((deck) => deck.cards.splice(to, 0, ...deck.cards.splice(from, 1)));
  const moved = $("cards").children[to];
  (moved.querySelector(`[data-key^="${key}"]:enabled`) ?? moved.firstChild).focus();
}

function showProblems({ problems, summary }) {
  const of = (card) => problems.filter((problem) => problem.card === card).map(problemItem);
  show($("summary"), summary);
  $("deck-problems").replaceChildren(...of(null));
  [...$("cards").children].forEach((element, index) => element.lastChild.replaceChildren(...of(index)));
}

async function generate(event) {
  event.preventDefault();
  const { name } = state.deck;
  const busy = (is) => {
    $("generate").disabled = is;
    $("progress").hidden = $("cancel").hidden = !is;
  };
  showRefusal($("generate-form"), $("generate-error"));
  $("generated").textContent = "";
  try {
    search = await ask("generate", { deck: state.deck, options: valuesFor(known.start.generating, wishes) });
    busy(true);
    let now;
    while (!(now = await ask("progress", search)).cards) {
      Object.assign($("progress"), { max: now.total, value: now.done });
      await new Promise((resume) => setTimeout(resume, POLL));
    }
    const isWanted = !search.cancel && state.deck.name === name;
    if (isWanted) edit((deck) => deck.cards.push(...now.cards));
    $("generated").textContent = isWanted ? `Added: ${now.cards.length}.` : "Cancelled.";
  } catch (refusal) {
    showRefusal($("generate-form"), $("generate-error"), refusal);
  }
  busy(false);
}
