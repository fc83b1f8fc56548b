// Asking the server, which knows every rule and draws every card.

import { $ } from "./dom.js";

export class Refusal extends Error {
  constructor({ error, options = [] }) {
    super(error);
    this.options = options;
  }
}

export async function ask(question, given = {}) {
  let response;
  try {
    response = await fetch(`ask/${question}`, { method: "POST", body: JSON.stringify(given) });
  } catch {
    response = null;
  }
  const isGone = !response || response.status === 403;
  $("offline").hidden = !isGone;
  if (isGone) throw new Refusal({ error: "The studio has stopped." });
  const answer = await response.json().catch(() => ({ error: "Something went wrong in the studio." }));
  if (!response.ok || answer.error) throw new Refusal(answer);
  return answer;
}

export const link = (question, given) => `ask/${question}?q=${encodeURIComponent(JSON.stringify(given))}`;

// One question at a time. Of those asked meanwhile only the last is sent, and only its answer is used.
export function latest(question, answered, refused) {
  let wanted = null;
  let isAsking = false;
  return async (given) => {
    wanted = given;
    if (isAsking) return;
    isAsking = true;
    while (wanted) {
      const asked = wanted;
      const outcome = await ask(question, asked).catch((error) => error);
      if (wanted !== asked) continue;
      wanted = null;
      (outcome instanceof Error ? refused : answered)(outcome);
    }
    isAsking = false;
  };
}
