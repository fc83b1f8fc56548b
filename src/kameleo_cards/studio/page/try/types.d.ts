// What the Try tab asks.

import type { OfCard } from "../types.js";

export interface TryQuestions {
  /** Refused if the grid cannot be read. The stamp changes whenever the player's page does. */
  trial: [OfCard, { stamp: string }];
  /** The player's page, for a frame. */
  player: [OfCard & { stamp: string }, Blob];
}
