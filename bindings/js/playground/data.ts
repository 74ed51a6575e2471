/** What tools/playground puts into the page beside the program. */
import { byId } from "./dom.js";

interface Data {
  /** The text that a visitor sees first. */
  readonly welcome: string;
  /** What some examples need for their picture. */
  readonly exampleOptions: Record<string, Record<string, string> | undefined>;
  /** Each notation's railroad diagrams, as SVG. */
  readonly grammars: Record<string, string>;
}

let parsed: Data | undefined;

export function data(): Data {
  return (parsed ??= JSON.parse(byId("data").textContent) as Data);
}
