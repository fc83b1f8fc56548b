// Designing one card: the grid to click or type into, and what the server makes of it.

import { among, at, cell, gridOf, nameOf, rowsOf } from "./board.js";
import { $, fill, make, problemItem } from "./dom.js";
import { ask, latest } from "./server.js";
import { about, card, edit, known, state } from "./state.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let brush = null;
let cursor = [0, 0];
let suggestedFor = null;

const preview = latest("preview", showPreview, ({ message }) => showPreview({ problems: [{ severity: "error", message }] }));
const letters = () => [...Object.keys(known.pieces.kinds), known.start.gap];

export function setUp() {
  for (const id of ["rows", "columns"]) {
    $(id).append(...known.start.lines.map((count) => make("option", {}, String(count))));
    $(id).addEventListener("change", () => setGrid(shaped(Number($("rows").value), Number($("columns").value))));
  }
  for (const key of ["id", "title"]) {
    $(`card-${key}`).addEventListener("input", ({ target }) => edit(() => (card()[key] = target.value), `${key} ${state.selected}`));
  }
  $("suggest").addEventListener("click", suggest);
}

// The card's cells in a grid of this size, or else of a size that holds them all.
function shaped(height, width) {
  const rows = rowsOf(card().grid);
  const { lines, gap } = known.start;
  height ||= Math.max(lines[0], rows.length);
  width ||= Math.max(lines[0], ...rows.map((row) => row.length));
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? gap));
}

// A level, a chapter or a solution that was stated belonged to the old grid.
function setGrid(rows) {
  const grid = gridOf(rows);
  if (grid !== card().grid) edit(() => Object.assign(card(), { grid, level: "", course_chapter: "", start: "", eat: "" }));
}

export function render() {
  const rows = shaped();
  brush ??= letters()[0];
  cursor = [Math.min(cursor[0], rows.length - 1), Math.min(cursor[1], rows[0].length - 1)];
  [$("rows").value, $("columns").value] = [rows.length, rows[0].length];
  for (const key of ["id", "title"]) if ($(`card-${key}`).value !== card()[key]) $(`card-${key}`).value = card()[key];
  renderBrushes();
  fill($("editor"), rows.flatMap((cells, row) => cells.map((letter, column) => cell("button", letter, {
    style: at(row, column),
    "aria-label": `Row ${row + 1}, column ${column + 1}: ${nameOf(letter)}`,
    "data-key": `${row},${column}`,
    tabindex: among([cursor], row, column) ? 0 : -1,
    onclick: () => put(row, column, brush),
    onkeydown: (event) => typed(event, row, column),
  }))));
  if (suggestedFor !== card().grid) {
    $("suggestions").replaceChildren();
    $("suggested").textContent = "";
  }
  $("figures").classList.add("stale");
  preview(about());
}

function renderBrushes() {
  fill($("brushes"), letters().map((letter) => cell("button", letter, {
    "aria-label": nameOf(letter),
    title: `${nameOf(letter)} (${letter})`,
    "aria-pressed": String(letter === brush),
    "data-key": letter,
    onclick: () => {
      brush = letter;
      renderBrushes();
    },
  })));
}

function put(row, column, letter) {
  const rows = shaped();
  rows[row][column] = letter;
  cursor = [row, column];
  setGrid(rows);
}

function typed(event, row, column) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = ["Backspace", "Delete"].includes(event.key) ? known.start.gap : event.key.toUpperCase();
  const width = shaped()[0].length;
  if (STEPS[event.key]) {
    focusCell(row + STEPS[event.key][0], column + STEPS[event.key][1]);
  } else if (letters().includes(letter)) {
    put(row, column, letter);
    if (event.key.length === 1) focusCell(row + Math.floor((column + 1) / width), (column + 1) % width);
  } else {
    return;
  }
  event.preventDefault();
}

function focusCell(row, column) {
  const target = $("editor").querySelector(`[data-key="${row},${column}"]`);
  if (!target) return;
  cursor = [row, column];
  for (const button of $("editor").children) button.tabIndex = button === target ? 0 : -1;
  target.focus();
}

function showPreview({ problems, figures, front, back }) {
  $("card-problems").replaceChildren(...problems.map(problemItem));
  $("figures").classList.remove("stale");
  $("figures").replaceChildren(...Object.entries(figures ?? {}).map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
  for (const [image, source] of [[$("front"), front], [$("back"), back]]) {
    image.hidden = !source;
    if (source) image.src = source;
  }
}

async function suggest() {
  const { grid } = card();
  suggestedFor = grid;
  $("suggested").textContent = "Trying changes…";
  const { suggestions = [], message } = await ask("suggest", { grid }).catch((refusal) => refusal);
  if (card().grid !== grid) return;
  $("suggested").textContent = message ?? (suggestions.length ? "Click one to apply it." : "No small change improves it.");
  $("suggestions").replaceChildren(...suggestions.map((it) => {
    const cells = rowsOf(it.grid).flatMap((line, row) => line.map((letter, column) =>
      cell("span", letter, { style: at(row, column), class: among(it.changed, row, column) ? "changed" : "" })));
    const apply = () => setGrid(rowsOf(it.grid));
    return make("button", { "aria-label": `Apply ${it.grid}, ${it.text}`, onclick: apply }, make("span", { class: "board" }, ...cells), it.text);
  }));
}
