/** What the views beside the text are given, and what they give. */
import { NotationError, type NotationInfo, type NotationRecord, type Options } from "ludex";
import { button, copy, element, notify, save, wordsOf } from "../dom.js";
import type { Editor } from "../editor.js";
import type { Place } from "../work.js";

export interface Subject {
  readonly notation: NotationInfo;
  readonly options: Options;
  readonly records: readonly NotationRecord[];
  /** The one at the cursor. */
  readonly record: NotationRecord | undefined;
  readonly editor: Editor;
  readonly place: Place;
  /** Whether the text has changed since it was read. */
  isStale(): boolean;
  /** Puts another text in the place of the whole one. */
  open(text: string, notation: string, path?: readonly number[]): void;
}

export interface Rendering {
  readonly content: HTMLElement;
  /** Runs once the content is in the page, and whenever the cursor moves within the record. */
  follow?(): void;
  /** Whether it had a use for the key. */
  press?(key: string): boolean;
  close?(): void;
}

export interface View {
  readonly title: string;
  suits?(notation: NotationInfo): boolean;
  /** What it throws is shown in its place. */
  render(subject: Subject): Rendering;
}

const LONGEST_SHOWN = 200_000;

export function reasonFor(error: unknown): string {
  if (!(error instanceof NotationError)) return wordsOf(error);
  const { message, hint } = error.diagnostic;
  return hint === null ? message : `${message}\n${hint}`;
}

export function validRecord({ record }: Subject): NotationRecord {
  if (!record) throw new Error("Type or paste a record, drop a file, or pick an example.");
  if (record.error) throw new Error(`Mend the text to see this.\n${record.error.message}`);
  return record;
}

/** Whether the notation has that form at all: the library refuses the call, not the text, if it lacks it. */
export function hasForm(write: (text: string, notation: string) => string, notation: NotationInfo): boolean {
  try {
    write(notation.example, notation.name);
    return true;
  } catch (error) {
    return !(error instanceof RangeError);
  }
}

/** A text with buttons that copy and save it. If something is missing from it, they say so and why. */
export function output(text: string, fileName: string, loss = ""): HTMLElement {
  const give = (label: string, action: () => unknown): HTMLElement =>
    button(label, () => {
      if (!text && loss) notify(`There is nothing to ${label.toLowerCase()}: ${loss}`);
      else void Promise.resolve(action()).then(() => loss && notify(`Not all is there: ${loss}`));
    });
  const buttons = [give("Copy", () => copy(text, "The text")), give("Save", () => save(text, fileName))];
  const cut = text.length > LONGEST_SHOWN ? "\n… Copy or save it to get the rest." : "";
  const shown = element("pre", { tabIndex: 0 }, text.slice(0, LONGEST_SHOWN) + cut);
  return element("div", { className: "output" }, element("div", { className: "tools" }, ...buttons), shown);
}
