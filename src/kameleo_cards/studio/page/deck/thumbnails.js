// Loads the cards' pictures: only those near the screen, and few at a time.

// A browser has six connections to the server. If pictures took them all, edits would wait behind drawings.
const MOST_AT_ONCE = 2;

export class Thumbnails {
  /**
   * The address of each picture that is out of date.
   * @type {Map<HTMLImageElement, string>}
   */
  #wanted = new Map();
  /** @type {Set<Element>} */
  #near = new Set();
  /** @type {Set<HTMLImageElement>} */
  #loading = new Set();
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.#near.add(target);
        else this.#near.delete(target);
      }
      this.#loadMore();
    },
    { rootMargin: "300px" },
  );

  /**
   * The old picture stays until the new one is there.
   * @param {HTMLImageElement} picture
   * @param {string} address
   */
  show(picture, address) {
    if (picture.getAttribute("src") === address) {
      this.#wanted.delete(picture);
      return;
    }
    this.#wanted.set(picture, address);
    this.#observer.observe(picture);
    if (this.#near.has(picture)) this.#loadMore();
  }

  /** @param {HTMLImageElement} picture */
  forget(picture) {
    this.#observer.unobserve(picture);
    this.#wanted.delete(picture);
    this.#near.delete(picture);
  }

  #loadMore() {
    for (const [picture, address] of this.#wanted) {
      if (this.#loading.size >= MOST_AT_ONCE) return;
      if (this.#near.has(picture) && !this.#loading.has(picture)) this.#load(picture, address);
    }
  }

  /**
   * @param {HTMLImageElement} picture
   * @param {string} address
   */
  async #load(picture, address) {
    this.#wanted.delete(picture);
    this.#loading.add(picture);
    const isDrawn = await new Promise((resolve) => {
      picture.onload = () => resolve(true);
      picture.onerror = () => resolve(false);
      picture.src = address;
    });
    picture.classList.toggle("drawn", isDrawn);
    this.#loading.delete(picture);
    this.#loadMore();
  }
}
