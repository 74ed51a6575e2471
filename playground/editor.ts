/** The text, in CodeMirror, with its faults, its colours and the span that is lit. */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { element } from "./dom.js";
import type { Problem } from "./problems.js";

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** From a part of a record, such as a node or a diagnostic, to its place in the whole text. */
export function spanIn(record: { offset: number }, part: { offset: number; length: number }): Span {
  const from = record.offset + part.offset;
  return { from, to: from + part.length };
}

export interface Listener {
  /** `replaced`: nothing is left of the text before. */
  edited(replaced: boolean): void;
  moved(): void;
  /** An edit was refused, because it would give this text, which is too long. */
  overflowed(text: string): void;
}

/** In characters. Each edit has the whole text read again. */
export const EDITOR_LIMIT = 1_000_000;

/** A set of marks that is replaced as a whole, and follows edits until then. */
class Layer {
  readonly #replace = StateEffect.define<DecorationSet>();
  readonly extension: Extension = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { effects, changes }) =>
      effects.find((effect) => effect.is(this.#replace))?.value ?? marks.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });

  set(view: EditorView, spans: readonly (Span & { style: string })[]): void {
    const marks = spans
      .filter(({ from, to }) => from < to && to <= view.state.doc.length)
      .map(({ from, to, style }) => Decoration.mark({ class: style }).range(from, to));
    view.dispatch({ effects: this.#replace.of(Decoration.set(marks, true)) });
  }
}

function markOf({ from, to, diagnostic: { severity, message, hint, code } }: Problem): Diagnostic {
  const advice = hint === null ? [] : [element("div", { className: "hint" }, hint)];
  return {
    from,
    to,
    severity,
    message,
    source: code,
    renderMessage: () => element("div", {}, message, ...advice),
  };
}

export class Editor {
  readonly #view: EditorView;
  readonly #colours = new Layer();
  readonly #light = new Layer();
  readonly #theme = new Compartment();

  constructor(parent: HTMLElement, listener: Listener) {
    const extensions = [
      history(),
      lineNumbers(),
      lintGutter(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      placeholder("Type or paste a record, or drop a file anywhere on the page."),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Text" }),
      this.#theme.of([]),
      this.#colours.extension,
      this.#light.extension,
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= EDITOR_LIMIT) return change;
        listener.overflowed(change.newDoc.toString());
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, selectionSet, changes, startState }) => {
        let replaced = false;
        changes.iterChangedRanges((from, to) => (replaced ||= to - from === startState.doc.length));
        if (docChanged) listener.edited(replaced);
        else if (selectionSet) listener.moved();
      }),
    ];
    this.#view = new EditorView({ parent, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(text: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, effects: EditorView.scrollIntoView(0) });
  }

  get cursor(): number {
    return this.#view.state.selection.main.from;
  }

  set dark(dark: boolean) {
    this.#view.dispatch({ effects: this.#theme.reconfigure(EditorView.darkTheme.of(dark)) });
  }

  moveTo(position: number): void {
    const anchor = Math.min(position, this.#view.state.doc.length);
    this.#view.dispatch({ selection: { anchor } });
    this.#reveal(anchor);
  }

  /** Selects a span for the user to mend. */
  select({ from, to }: Span): void {
    const { length } = this.#view.state.doc;
    const selection = { anchor: Math.min(from, length), head: Math.min(to, length) };
    this.#view.dispatch({ selection, scrollIntoView: true });
    this.#view.focus();
  }

  mark(problems: readonly Problem[]): void {
    this.#view.dispatch(setDiagnostics(this.#view.state, problems.map(markOf)));
  }

  colour(spans: readonly (Span & { style: string })[]): void {
    this.#colours.set(this.#view, spans);
  }

  light(span?: Span, scroll = false): void {
    this.#light.set(this.#view, span ? [{ ...span, style: "lit" }] : []);
    if (span && scroll) this.#reveal(Math.min(span.from, this.#view.state.doc.length));
  }

  /** CodeMirror's own way would also scroll the page, away from the picture on a phone. */
  #reveal(position: number): void {
    const { top, bottom } = this.#view.lineBlockAt(position);
    const scroller = this.#view.scrollDOM;
    if (bottom < scroller.scrollTop + 16 || top > scroller.scrollTop + scroller.clientHeight - 32)
      scroller.scrollTop = top - scroller.clientHeight / 3;
  }
}
