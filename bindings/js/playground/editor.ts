/** The text, in CodeMirror, with its faults, its colours and the span that is lit. */
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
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

/** An undoing is neither typed nor by a view. */
export interface Edit {
  readonly isTyped: boolean;
  readonly isByView: boolean;
  /** Nothing is left of the text before. */
  readonly replacesAll: boolean;
}

const byView = Annotation.define<true>();

export interface Listener {
  edited(edit: Edit): void;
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
  readonly #extensions: Extension;
  #isDark = false;

  constructor(parent: HTMLElement, listener: Listener) {
    this.#extensions = [
      history(),
      lineNumbers(),
      lintGutter(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      placeholder("Type or paste a record, or drop a file anywhere on the page."),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Text" }),
      this.#colours.extension,
      this.#light.extension,
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= EDITOR_LIMIT) return change;
        listener.overflowed(change.newDoc.toString());
        return [];
      }),
      EditorView.updateListener.of(
        ({ docChanged, selectionSet, changes, startState, transactions: [change] }) => {
          let replacesAll = false;
          changes.iterChangedRanges((from, to) => (replacesAll ||= to - from === startState.doc.length));
          const isByView = Boolean(change?.annotation(byView));
          const isTyped = !isByView && !change?.isUserEvent("undo") && !change?.isUserEvent("redo");
          if (docChanged) listener.edited({ isTyped, isByView, replacesAll });
          else if (selectionSet) listener.moved();
        },
      ),
    ];
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts on another text, with no history. The listener is not told. */
  load(doc: string, cursor = 0): void {
    const extensions = [this.#extensions, this.#theme.of(EditorView.darkTheme.of(this.#isDark))];
    const anchor = Math.max(0, Math.min(Math.trunc(cursor), doc.replaceAll("\r\n", "\n").length));
    this.#view.setState(EditorState.create({ doc, extensions, selection: { anchor } }));
    this.#view.scrollDOM.scrollTop = 0;
    this.#reveal(anchor);
  }

  /** Changes only what differs, as one step of the history unless the user `isTyping` elsewhere. */
  rewrite({ from, to }: Span, text: string, isTyping: boolean): void {
    const old = this.#view.state.sliceDoc(from, to);
    if (this.#view.state.doc.length - old.length + text.length > EDITOR_LIMIT)
      throw new Error("The text would be too long for the editor.");
    const most = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === text[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: from + head, to: to - tail, insert: text.slice(head, text.length - tail) },
      selection: { anchor: from },
      annotations: [byView.of(true), ...(isTyping ? [] : [isolateHistory.of("full")])],
    });
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  get cursor(): number {
    return this.#view.state.selection.main.from;
  }

  set dark(dark: boolean) {
    this.#isDark = dark;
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
    const scroller = this.#view.scrollDOM;
    const line = this.#view.lineBlockAt(position);
    // A wrapped line may be taller than the editor, and only its visible part is laid out.
    const guess = line.top + (line.height * (position - line.from)) / (line.length + 1);
    const shown = this.#view.coordsAtPos(position);
    const top = shown ? shown.top - this.#view.documentTop : guess;
    if (top < scroller.scrollTop || top > scroller.scrollTop + scroller.clientHeight - 40)
      scroller.scrollTop = top - scroller.clientHeight / 3;
  }
}
