/** All that the page shows, in a form that can be stored, put into a link and brought back. */
import type { OpenFile } from "./open-file.js";
import type { Values } from "./options.js";

/** Where the user is in the views. They write into it. */
export interface Place {
  view: string;
  /** The index of a child at each step from the start of the game. Without it, the cursor tells the move. */
  path?: readonly number[] | undefined;
  /** The same for a row of the tree. */
  row?: number | undefined;
  /** What Convert writes, and with which options. */
  target: string;
  targetOptions: Values;
}

export interface Work {
  readonly text: string;
  /** Empty if it is to be detected. */
  readonly notation: string;
  /** Whether the user chose it, so that it holds for any text. */
  readonly isChosen?: boolean;
  readonly options: Values;
  readonly cursor?: number;
  readonly place?: Partial<Place>;
  /** It lasts only as long as the page. */
  readonly file?: OpenFile | undefined;
}
