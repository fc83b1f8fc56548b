// What a screen notes in its entry of the browser's history. It lasts through a reload, and Back leaves it.

/**
 * @typedef {object} Visit
 * @property {number} [step] Of the explanation or the idea that is open, from 0.
 * @property {boolean} [isQuestion] Whether the entry only stands for a question that is being asked.
 * @property {boolean} [isOverCard] Whether the entry before is the card that this screen leads to.
 */

/** @returns {Visit} */
export function currentVisit() {
  return history.state ?? {};
}

/** @param {Visit} news */
export function noteInVisit(news) {
  try {
    history.replaceState({ ...currentVisit(), ...news }, "");
  } catch {
    // Safari refuses very many changes in a row. A reload then shows an earlier step.
  }
}

/**
 * Where it is noted that some steps are open, and which of them is shown.
 * @typedef {object} Trail
 * @property {() => number | undefined} step Undefined while none is open.
 * @property {(step: number) => void} note
 * @property {() => void} open
 * @property {() => void} close
 * @property {() => void} ask Notes that a question is open, which Back then declines.
 * @property {() => void} dropQuestion
 * @property {(listener: () => void) => () => void} follow Tells of each move back or forward,
 *   until the function that it returns is called.
 */

/**
 * Open steps and questions have an entry of their own in the browser's history, so that Back closes them.
 * @returns {Trail}
 */
export function browserTrail() {
  return {
    step: () => currentVisit().step,
    note: (step) => noteInVisit({ step }),
    open() {
      if (currentVisit().isQuestion) noteInVisit({ isQuestion: false, step: 0 });
      else history.pushState({ step: 0 }, "");
    },
    close: () => history.back(),
    ask: () => history.pushState({ isQuestion: true }, ""),
    dropQuestion() {
      if (!currentVisit().isQuestion) return;
      noteInVisit({ isQuestion: false });
      history.back();
    },
    follow(listener) {
      const address = location.hash;
      // Another address is another screen's.
      const onMove = () => location.hash === address && listener();
      window.addEventListener("popstate", onMove);
      return () => window.removeEventListener("popstate", onMove);
    },
  };
}
