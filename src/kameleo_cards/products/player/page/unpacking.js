// Reads what Python put into the page.

/** @param {string} id */
export function partOfPage(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The page holds it as JSON, gzipped, as base64.
 * @template Data
 * @returns {Promise<Data>}
 */
export function pageData() {
  const binary = atob(partOfPage("data").textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).json();
}
