// The card's id, its title and the size of its grid.

import { element, keepTyped, refill } from "../dom.js";

/** @import { Studio } from "../store.js" */

/** @param {Studio} studio */
export function createFields(studio) {
  const id = element("input", {
    id: "card-id",
    size: 5,
    autocomplete: "off",
    oninput: () => send({ id: id.value }),
  });
  const title = element("textarea", {
    id: "card-title",
    rows: 1,
    placeholder: "None",
    oninput: () => send({ title: title.value }),
  });
  const rows = element("select", { id: "rows", onchange: resize });
  const columns = element("select", { id: "columns", onchange: resize });

  /** @param {{id?: string, title?: string}} fields */
  function send(fields) {
    studio.edit({ kind: "fields", card: studio.card.key, fields });
  }

  function resize() {
    studio.edit({
      kind: "size",
      card: studio.card.key,
      rows: Number(rows.value),
      columns: Number(columns.value),
    });
  }

  /** @param {number[]} lengths */
  function render(lengths) {
    const { card } = studio;
    keepTyped(id, card.id);
    keepTyped(title, card.title);
    id.placeholder = card.id ? "" : card.shownId;
    if (studio.isBusy && rows.length > 0) return;
    showLength(rows, card.cells.length, lengths);
    showLength(columns, card.cells[0].length, lengths);
  }

  const bar = element(
    "div",
    { class: "design-fields" },
    element("label", {}, "Id", id),
    element("label", { class: "title" }, "Title", title),
    element("label", {}, "Rows", rows),
    element("label", {}, "Columns", columns),
  );
  return { element: bar, render };
}

/**
 * A length that the rules forbid is shown, but cannot be chosen.
 * @param {HTMLSelectElement} select
 * @param {number} length
 * @param {number[]} lengths
 */
function showLength(select, length, lengths) {
  const offered = lengths.includes(length) ? lengths : [...lengths, length];
  refill(select, offered, () =>
    offered.map((count) => element("option", { disabled: !lengths.includes(count) }, String(count))),
  );
  if (select.value !== String(length)) select.value = String(length);
}
