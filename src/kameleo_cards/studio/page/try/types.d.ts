// What the Try tab asks.

import type { CardKey, DeckKey } from "../types.js";

export type OfCard = { deck: DeckKey; card: CardKey };

export interface TryQuestions {
  /** Refused if the grid cannot be read. The stamp changes whenever the player's page does. */
  trial: [OfCard, { stamp: string }];
  /** The player's page, for a frame. */
  player: [OfCard & { stamp: string }, Blob];
}
