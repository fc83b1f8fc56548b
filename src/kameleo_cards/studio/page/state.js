// The deck being worked on, with its undo history. It is kept in the tab, so a reload loses nothing.

const KEY = "kameleo-studio";
const MOST_UNDOS = 100;

export const state = { deck: null, saved: "", selected: 0, tab: "deck", product: "game", options: null, undos: [] };
export const known = { start: null, pieces: null };
const listeners = [];
let lastEdit = null;

export const onChange = (listener) => listeners.push(listener);
export const card = () => state.deck.cards[state.selected];
export const isChanged = () => JSON.stringify(state.deck) !== state.saved;

export function restore() {
  Object.assign(state, JSON.parse(sessionStorage.getItem(KEY) ?? "{}"));
  return Boolean(state.deck);
}

export function update(changes = {}) {
  Object.assign(state, changes);
  state.selected = Math.max(0, Math.min(state.selected, state.deck.cards.length - 1));
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...state, undos: state.undos.slice(-5) }));
    known.isKept = true;
  } catch {
    known.isKept = false; // too large, so leaving the page asks first
  }
  listeners.forEach((listener) => listener());
}

export const opened = (deck, selected = 0) => update({ deck, saved: deck.name ? JSON.stringify(deck) : "", selected, undos: [] });

// Edits with one name in a row, such as the letters of a title, are undone together.
export function edit(change, name = null) {
  if (!name || name !== lastEdit) state.undos = [...state.undos.slice(-MOST_UNDOS), JSON.stringify([state.deck, state.selected])];
  lastEdit = name;
  change(state.deck);
  update();
}

export function undo() {
  if (!state.undos.length) return;
  const [deck, selected] = JSON.parse(state.undos.pop());
  lastEdit = null;
  update({ deck, selected });
}

// What the server needs to know of one card.
export function about(index = state.selected) {
  const { name, title, language, theme, cards } = state.deck;
  const one = cards[index] ? [{ ...cards[index], origin: null }] : [];
  return { deck: { name, title, language, theme, cards: one }, position: one[0]?.id ? 1 : index + 1 };
}
