import { Cell, Stop } from "../types.js";

declare module "../types.js" {
  interface Marks {
    /** A stop with more than one bite to think about, and the insects of those bites. */
    choice?: { stop: Stop; cells: Cell[] };
  }
}
