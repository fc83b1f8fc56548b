// Sorts items into groups, as Map.groupBy does in browsers newer than Safari 16.4.

/**
 * @template Item
 * @param {readonly Item[]} items
 * @param {(item: Item) => string | number} keyOf
 * @returns {Item[][]} In the order of their first items.
 */
export function grouped(items, keyOf) {
  /** @type {Map<string | number, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
