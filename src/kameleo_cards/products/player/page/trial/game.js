// A game that is played for no star, and is not kept.

/** @import { Puzzle } from "../types.js" */
import { Progress } from "../progress.js";
import { SoloGame } from "../screens/game.js";

const NO_STORAGE = { getItem: () => null, setItem() {} };

export class TrialGame extends SoloGame {
  /** @param {Puzzle} card */
  constructor(card) {
    super(card, new Progress(() => NO_STORAGE));
  }

  /** Even the winning bite can be taken back. */
  get isFinal() {
    return false;
  }

  get earnsStar() {
    return false;
  }

  get isStarMissed() {
    return false;
  }

  get isStarAtStake() {
    return false;
  }
}
