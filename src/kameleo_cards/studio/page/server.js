// Asking the server, which knows every rule and draws every card.

/** @import { Fault, Questions } from "./types.js" */

const FORBIDDEN = 403;

/** The server would not, or could not, do what was asked. */
export class Refusal extends Error {
  /** @param {Fault[]} faults */
  constructor(faults) {
    super(faults.map((fault) => fault.message).join("\n"));
    this.faults = faults;
  }
}

/** The server did not answer at all. */
export class Stopped extends Refusal {
  constructor() {
    super([{ option: null, message: "The studio has stopped." }]);
  }
}

/**
 * @template {keyof Questions} Name
 * @param {Name} question
 * @param {Questions[Name][0]} given
 * @returns {Promise<Questions[Name][1]>}
 */
export async function ask(question, given) {
  const request = { method: "POST", body: JSON.stringify(given) };
  const response = await fetch(`ask/${question}`, request).catch(() => null);
  // A later studio on the same port has another secret, and forbids this page.
  if (!response || response.status === FORBIDDEN) throw new Stopped();
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  const message = "Something went wrong in the studio. The window where you started it may say more.";
  throw new Refusal(answer?.faults ?? [{ option: null, message }]);
}

/**
 * The address of a picture or a file.
 * @param {string} question
 * @param {object} given
 */
export function link(question, given) {
  return `ask/${question}?q=${encodeURIComponent(JSON.stringify(given))}`;
}

/**
 * Asks one question at a time. Of those asked meanwhile only the last is sent, and only its answer is used.
 * @template {keyof Questions} Name
 * @param {Name} question
 * @param {(answer: Questions[Name][1], given: Questions[Name][0]) => void} onAnswer
 * @param {(refusal: Refusal, given: Questions[Name][0]) => void} onRefusal
 * @returns {(given: Questions[Name][0]) => Promise<void>}
 */
export function latest(question, onAnswer, onRefusal) {
  /** @type {{given: Questions[Name][0]} | null} */
  let wanted = null;
  let isAsking = false;

  async function askUntilCaughtUp() {
    while (wanted) {
      const asked = wanted;
      const outcome = await ask(question, asked.given).catch((/** @type {Refusal} */ refusal) => refusal);
      if (wanted !== asked) continue;
      wanted = null;
      if (outcome instanceof Refusal) onRefusal(outcome, asked.given);
      else onAnswer(outcome, asked.given);
    }
  }

  return async (given) => {
    wanted = { given };
    if (isAsking) return;
    isAsking = true;
    try {
      await askUntilCaughtUp();
    } finally {
      isAsking = false;
    }
  };
}
