/** Joins the parts of the page: whenever the text or a setting changes, all is read and shown anew. */
import { describe, type NotationRecord, notations, read } from "ludex";
import { data } from "./data.js";
import { button, byId, copy, notify, wordsOf } from "./dom.js";
import { type Edit, Editor, type Span } from "./editor.js";
import { FileBar } from "./file-bar.js";
import { linkTo, readLink } from "./link.js";
import { coloursAround } from "./nodes.js";
import { OpenFile } from "./open-file.js";
import { awaitFiles } from "./opener.js";
import { ProblemList } from "./problem-list.js";
import { Settings } from "./settings.js";
import { Shelf } from "./shelf.js";
import { Tabs } from "./tabs.js";
import { followTheme } from "./theme.js";
import type { Place, Work } from "./work.js";

/** In milliseconds after the last key. */
const TYPING_PAUSE = 80;

export class Page {
  readonly #tabs = new Tabs();
  readonly #shelf = new Shelf();
  readonly #settings = new Settings(() => {
    if (this.#file) this.#file.notation = this.#settings.chosen ?? this.#settings.suggested;
    this.#fileBar?.check();
    this.#refreshSoon();
  });
  readonly #editor = new Editor(byId("editor"), {
    edited: (edit) => this.#noteEdit(edit),
    // CodeMirror takes no change while it tells of one.
    moved: () => queueMicrotask(() => this.#followCursor()),
    overflowed: (text) => void this.#open(new File([text], "The pasted text")),
  });
  readonly #problems = new ProblemList(this.#editor);
  readonly #place: Place = { view: "", target: "", targetOptions: {} };
  #file: OpenFile | undefined;
  #fileBar: FileBar | undefined;
  #records: NotationRecord[] = [];
  #current = 0;
  /** Set while the records are those of an older text. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the texts that were asked for, since only the latest may be shown. */
  #loads = 0;

  start(): void {
    followTheme(this.#editor);
    awaitFiles((file) => void this.#open(file));
    for (const name of notations()) {
      const { example: text, summary } = describe(name);
      const options = data().exampleOptions[name];
      const show = (): void =>
        this.#load({ text, notation: name, options: { ...this.#settings.optionsOf(name), ...options } });
      byId("examples").append(button(name, show, { title: summary }));
    }
    byId("previous-record").onclick = () => this.#goToRecord(this.#current - 1);
    byId("next-record").onclick = () => this.#goToRecord(this.#current + 1);
    byId("share").onclick = () => void this.#share();
    byId("bring-back").onclick = () => this.#bringBack();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => notify(""), { capture: true });
    addEventListener("hashchange", () => void this.#loadLink());
    addEventListener("pagehide", () => this.#shelf.store(this.#work));
    addEventListener("beforeunload", (event) => this.#shelf.store(this.#work) || event.preventDefault());
    this.#show(this.#shelf.earlier.shift() ?? { text: data().welcome, notation: "", options: {} });
    void this.#loadLink();
  }

  get #work(): Work {
    const settings = this.#settings;
    return {
      text: this.#editor.text,
      notation: settings.chosen ?? settings.suggested ?? "",
      isChosen: settings.chosen !== undefined,
      options: settings.optionsOf(),
      cursor: this.#editor.cursor,
      place: structuredClone(this.#place),
      file: this.#file,
    };
  }

  /** An example is no work of the user's, and must not stand between them and their own text. */
  #putAside(): void {
    const work = this.#work;
    const isGiven = [data().welcome, ...notations().map((name) => describe(name).example)].includes(
      work.text,
    );
    if (work.file || (work.text.trim() && !isGiven)) this.#shelf.put(work);
  }

  #load(work: Work): void {
    this.#putAside();
    this.#show(work);
  }

  /** The text in hand goes to the far end, so that going on reaches every one. */
  #bringBack(): void {
    const { earlier } = this.#shelf;
    const work = earlier.shift();
    const count = earlier.length;
    if (!work) return;
    this.#load(work);
    earlier.push(...earlier.splice(0, earlier.length - count));
  }

  #show(work: Work): void {
    this.#loads++;
    this.#fileBar?.close();
    this.#file = work.file;
    Object.assign(this.#place, { path: undefined, row: undefined }, work.place);
    this.#editor.load(work.text, work.cursor);
    this.#settings.adopt(work);
    this.#fileBar =
      work.file &&
      new FileBar(work.file, {
        options: () => this.#settings.optionsOf(work.file?.notation),
        show: (text, isSame, fault) => this.#showPartOfFile(text, isSame, fault),
        close: () => this.#load({ text: "", notation: "", options: {} }),
      });
    this.#refreshSoon();
  }

  #showPartOfFile(text: string, isSame: boolean, fault?: Span): void {
    if (!this.#file?.isLarge && this.#editor.text !== this.#file?.shown?.text)
      this.#shelf.put({ ...this.#work, file: undefined });
    if (!isSame) this.#place.path = this.#place.row = undefined;
    this.#editor.load(text, isSame ? this.#editor.cursor : 0);
    this.#settings.suggested = this.#file?.notation;
    this.#refreshSoon();
    if (fault) this.#editor.select(fault);
  }

  async #open(given: File): Promise<void> {
    const load = ++this.#loads;
    try {
      const { chosen } = this.#settings;
      const file = await OpenFile.open(given, chosen);
      file.shown = file.isLarge ? undefined : await file.whole();
      if (load !== this.#loads) return;
      const [text, notation] = [file.shown?.text ?? "", file.notation ?? ""];
      const options = this.#settings.optionsOf(file.notation);
      this.#load({ text, notation, isChosen: chosen !== undefined, options, file });
    } catch (error) {
      notify(`${given.name}: ${wordsOf(error)}.`);
    }
  }

  /** The fragment goes, so that a reload shows the text as it is by then. */
  async #loadLink(): Promise<void> {
    try {
      const work = await readLink(location.hash);
      if (!work) return;
      this.#load(work);
    } catch {
      notify("The link is cut short or damaged, so it was not opened.");
    }
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  async #share(): Promise<void> {
    const link = await linkTo({ ...this.#work, notation: this.#settings.notation.name });
    if (link) await copy(link, this.#file?.isLarge ? "A link to this record" : "The link");
    else notify("This text is too long for a link. Save it from the Convert tab instead.");
  }

  #noteEdit({ isByView, isTyped, replacesAll }: Edit): void {
    if (isTyped) this.#place.path = this.#place.row = undefined;
    if (isTyped && replacesAll && !this.#file?.isLarge) {
      this.#fileBar?.close();
      this.#file = this.#fileBar = this.#settings.suggested = undefined;
    }
    this.#file?.mend(this.#editor.text);
    this.#fileBar?.update();
    if (isByView) queueMicrotask(() => void this.#refresh(true));
    else this.#refreshSoon();
  }

  #refreshSoon(): void {
    clearTimeout(this.#timer);
    document.body.ariaBusy = "true";
    this.#timer = setTimeout(() => void this.#refresh(false), TYPING_PAUSE);
  }

  /** A string is read without a wait for anything outside, so no edit can come in between. */
  async #refresh(keepsView: boolean): Promise<void> {
    const text = this.#editor.text;
    const isTold = this.#settings.settle(text);
    let failure = isTold || !text.trim() ? "" : "The notation cannot be told. Choose one.";
    this.#records = [];
    try {
      const options = { ...this.#settings.optionsOf(), errors: "keep" } as const;
      for await (const record of read(failure ? "" : text, this.#settings.notation.name, options))
        this.#records.push(record);
    } catch (error) {
      failure = wordsOf(error);
    }
    this.#timer = undefined;
    this.#problems.show(this.#records, failure, this.#file?.isLarge ? "Shown: " : "");
    this.#showRecord(keepsView);
    this.#shelf.store(this.#work);
    byId("bring-back").hidden = !this.#shelf.earlier.length;
    document.body.ariaBusy = "false";
  }

  #recordAtCursor(): number {
    const { cursor } = this.#editor;
    return Math.max(
      0,
      this.#records.findLastIndex(({ offset }) => offset <= cursor),
    );
  }

  #showRecord(keepsView = false): void {
    const [editor, records, options] = [this.#editor, this.#records, this.#settings.optionsOf()];
    this.#current = this.#recordAtCursor();
    byId("records").hidden = records.length < 2;
    byId("record-number").textContent = `${this.#current + 1} of ${records.length}`;
    const subject = {
      notation: this.#settings.notation,
      options,
      records,
      record: records[this.#current],
      editor,
      place: this.#place,
      isStale: () => this.#timer !== undefined,
      open: (text: string, notation: string, path?: readonly number[]) =>
        this.#load({ text, notation, options: this.#settings.optionsOf(notation), place: { path } }),
    };
    this.#tabs.show(subject, keepsView);
    editor.colour(coloursAround(editor.cursor, records, options));
  }

  #followCursor(): void {
    this.#place.path = this.#place.row = undefined;
    if (this.#timer !== undefined) return;
    if (this.#recordAtCursor() === this.#current) this.#tabs.follow();
    else this.#showRecord();
  }

  #goToRecord(index: number): void {
    const record = this.#records.at(index % this.#records.length);
    if (record) this.#editor.moveTo(record.offset);
  }
}
