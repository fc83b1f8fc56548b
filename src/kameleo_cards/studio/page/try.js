// Playing a card, and stepping through its explanation. The server plays every move.

import { among, at, cell, nameOf, rowsOf } from "./board.js";
import { $, fill, make } from "./dom.js";
import { latest } from "./server.js";
import { about, card, known } from "./state.js";

let playing = null;
let moves = [];
let hints = 0;
let step = null;

const play = latest("play", showGame, ({ message }) => {
  $("mat").replaceChildren();
  $("state").textContent = message;
});
const explain = latest("explain", showStep, ({ message }) => $("step").replaceChildren(message));

function moved(next, hintsAsked = 0) {
  [moves, hints] = [next, hintsAsked];
  play({ ...about(), moves, hints });
}

export function setUp() {
  const go = (index) => explain({ ...about(), index: (step = index) });
  $("take-back").addEventListener("click", () => moved(moves.slice(0, -1)));
  $("restart").addEventListener("click", () => moved([]));
  $("hint").addEventListener("click", () => moved(moves, hints + 1));
  $("explain").addEventListener("click", () => go(0));
  $("previous").addEventListener("click", () => go(step - 1));
  $("next").addEventListener("click", () => go(step + 1));
}

export function render() {
  if (playing !== JSON.stringify(about())) {
    [playing, moves, step] = [JSON.stringify(about()), [], null];
    for (const id of ["step", "opening", "step-count"]) $(id).replaceChildren();
    showSteppers(false);
  }
  moved(moves);
}

function showGame(game) {
  moves = game.moves;
  $("state").textContent = game.message;
  $("state").classList.toggle("won", game.won);
  $("hint-text").textContent = game.hint;
  const stops = game.stops.map(({ name, side, at: place }) => make("button", {
    class: `stop ${side}`,
    style: at(...place),
    "aria-label": name + (name === game.stop ? ": you are here" : ""),
    "data-key": name,
    onclick: () => moves.length < 2 && moved([name]),
  }, name === game.stop ? make("img", { src: known.pieces.piece, alt: "" }) : name));
  const cells = rowsOf(card().grid).flatMap((letters, row) => letters.map((letter, column) => {
    const isEaten = among(game.eaten, row, column);
    return cell("button", isEaten ? "✓" : letter, {
      class: isEaten ? "eaten" : among(game.faced, row, column) ? "faced" : "",
      style: at(row, column),
      "aria-label": `Row ${row + 1}, column ${column + 1}: ${isEaten ? "eaten" : nameOf(letter)}`,
      "data-key": `${row},${column}`,
      onclick: () => moves.length && moved([...moves, `${row},${column}`]),
    });
  }));
  fill($("mat"), [...stops, ...cells]);
}

function showSteppers(are) {
  $("explain").hidden = are;
  $("previous").hidden = $("next").hidden = !are;
}

function showStep({ index, count, opening, heading, text, picture }) {
  if (step === null) return; // another card has been chosen meanwhile
  const hadFocus = document.activeElement === $("explain");
  step = index;
  showSteppers(true);
  if (hadFocus) $("next").focus();
  $("opening").textContent = opening;
  $("step-count").textContent = `${index + 1} of ${count}`;
  $("step").replaceChildren(make("h3", {}, heading), make("p", {}, text),
    picture ? make("img", { src: picture, alt: "The grid at this step" }) : "");
}
