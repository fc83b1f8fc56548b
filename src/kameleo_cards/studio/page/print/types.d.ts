// What the Print tab asks.

import type { Control, Fault, OfDeck, Options, Problem } from "../types.js";

/** What the user has asked for. Options that do not apply to it are ignored. */
export interface Order {
  product: string;
  options: Options;
  ignoresSaved: boolean;
}

export interface ProductChoice {
  name: string;
  title: string;
  about: string;
}

export interface SavedPrinter {
  /** Whether there is one that could shape this product, even a damaged one. */
  exists: boolean;
  /** Why it cannot be read. Null if it can, or is ignored. */
  damage: string | null;
}

export interface PrintForm {
  products: ProductChoice[];
  /** Only those that apply. Each fallback is what the saved printer gives, if it gives one. */
  controls: Control[];
  saved: SavedPrinter;
}

export interface MadeFile {
  name: string;
  /** What it is, as in "Key". */
  title: string;
  bytes: number;
  /** Each page's width and height in points. Empty if it is not a PDF. */
  pages: [number, number][];
  /** A folded book's file has sides, with two of the book's pages on each. */
  pageWord: "page" | "side";
}

export interface Print {
  /** Names these files for as long as the studio runs. */
  key: string;
  files: MadeFile[];
  /** What it holds, and then how to print it. */
  summary: string[];
  warnings: string[];
  /** Null if no command makes this very file. The note then says why. */
  command: string | null;
  commandNote: string;
}

export interface Outcome {
  /** As it was printed: a saved setting that was left out is not in it. */
  form: PrintForm;
  /** In the form's order. */
  faults: Fault[];
  /** Whether a fault advises opening the bundled course. */
  suggestsCourse: boolean;
  /** Of the deck and of the theme that is in use. */
  problems: Problem[];
  /** Null if a fault, an error or a damaged printer is in the way. */
  print: Print | null;
}

export interface PrintQuestions {
  /** Quick, since it draws nothing. */
  print_form: [Order, PrintForm];
  print: [Order & OfDeck, Outcome];
  /** A PNG. Pages count from 0. The width is that of the page as printed, even if it is turned upright. */
  print_page: [{ print: string; name: string; page: number; width: number; isUpright: boolean }, Blob];
  /** To download, or else to show in a frame. */
  print_file: [{ print: string; name: string; isDownload: boolean }, Blob];
}
