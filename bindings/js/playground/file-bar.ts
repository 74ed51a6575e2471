/** The bar of the file that is open: its encoding, and for a large one its check and its records. */
import { type Options, read } from "ludex";
import { button, byId, counted, element, notify, save, wordsOf } from "./dom.js";
import { type Span, spanIn } from "./editor.js";
import { sizeInWords } from "./files.js";
import type { OpenFile } from "./open-file.js";
import { problemItem } from "./problems.js";
import { Survey } from "./survey.js";

export interface Display {
  options(): Options;
  /** Shows a text of the file, which has just been read anew if it `isSame` place. */
  show(text: string, isSame: boolean, fault?: Span): void;
  close(): void;
}

const PAGE_SIZE = 50;

export class FileBar {
  readonly #file: OpenFile;
  readonly #display: Display;
  readonly #encoding = element("input", { ariaLabel: "Encoding", size: 11, spellcheck: false });
  readonly #encodingWords = element("label", { className: "encoding" });
  readonly #stop = button("Cancel", () => this.#file.survey?.stop("Cancelled."));
  readonly #progress = element("progress", { ariaLabel: "Progress" });
  readonly #summary = element("p", { role: "status" });
  readonly #number = element("input", { type: "number", min: "1", ariaLabel: "Record of the file" });
  readonly #count = element("span");
  readonly #severity = element(
    "select",
    { ariaLabel: "List" },
    new Option("", "error"),
    new Option("", "warning"),
  );
  readonly #page = element("input", { type: "number", min: "1", value: "1", ariaLabel: "Page of the list" });
  readonly #pages = element("span");
  readonly #list = element("ul", { className: "list", ariaLabel: "Records with faults" });
  /** Reading takes a moment, and only the latest request counts. */
  #asked = 0;
  #listed = "";

  constructor(file: OpenFile, display: Display) {
    [this.#file, this.#display] = [file, display];
    const size = element("span", { className: "hint" }, sizeInWords(file.content.size));
    const heading = element(
      "div",
      { className: "row" },
      element("b", {}, file.name, " ", size),
      this.#encodingWords,
    );
    this.#encodingWords.append(element("span"), this.#encoding);
    this.#encoding.value = file.encoding;
    this.#encoding.onchange = () => void this.#attempt(() => this.#chooseEncoding());
    byId("file-bar").replaceChildren(heading, ...(file.isLarge ? this.#largeParts(heading) : []));
    this.check();
    this.#showEncoding();
  }

  /** Checks a large file anew, as after a change of options. The place and the mends stay. */
  check(): void {
    const { content, notation, encoding, survey, isLarge } = this.#file;
    if (!isLarge) return;
    survey?.stop("");
    const options = { ...this.#display.options(), encoding: encoding || undefined };
    this.#file.survey = new Survey({ content, notation, options }, () => this.update());
    this.#listed = "";
    this.update();
  }

  close(): void {
    this.#file.survey?.stop("");
    this.#asked++;
    byId("file-bar").replaceChildren();
  }

  update(): void {
    const file = this.#file;
    const { survey } = file;
    if (!survey) return;
    file.notation ??= survey.notation;
    file.assumed ??= survey.assumed;
    this.#stop.hidden = this.#progress.hidden = !survey.isRunning;
    this.#progress.value = (survey.offsets.at(-1) ?? 0) / file.content.size;
    const mends = file.mends.size ? ` ${counted(file.mends.size, "record")} changed here.` : "";
    this.#summary.textContent = survey.summary + mends;
    this.#count.textContent = `of ${survey.count.toLocaleString("en")}`;
    if (document.activeElement !== this.#number) this.#number.valueAsNumber = this.#index + 1;
    if (survey.count && !file.shown && !this.#asked) this.#goTo(0);
    this.#showEncoding();
    void this.#showList(survey);
  }

  get #index(): number {
    return this.#file.survey?.indexAt(this.#file.shown?.from ?? 0) ?? 0;
  }

  #largeParts(heading: HTMLElement): HTMLElement[] {
    heading.append(
      this.#stop,
      button("Save file", () => void this.#attempt(() => this.#save())),
      button("Close", () => this.#display.close(), { ariaLabel: "Close the file" }),
    );
    this.#number.onchange = () => this.#goTo(this.#number.valueAsNumber - 1 || 0);
    this.#severity.onchange = this.#page.oninput = () => this.update();
    const places = element(
      "div",
      { className: "row" },
      button("‹", () => this.#goTo(this.#index - 1), { ariaLabel: "Previous record of the file" }),
      element("label", {}, this.#number, this.#count),
      button("›", () => this.#goTo(this.#index + 1), { ariaLabel: "Next record of the file" }),
      this.#severity,
      element("label", {}, "page", this.#page, this.#pages),
    );
    return [this.#progress, this.#summary, places, this.#list];
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      notify(`${this.#file.name}: ${wordsOf(error)}.`);
    }
  }

  #showEncoding(): void {
    const { assumed, encoding, isPlain, isLarge } = this.#file;
    this.#encodingWords.hidden = isPlain && !assumed && !isLarge;
    this.#encoding.placeholder = assumed ?? "its own";
    const words = assumed && !encoding ? `Not UTF-8, so ${assumed} is assumed. Encoding` : "Encoding";
    this.#encodingWords.firstElementChild?.replaceChildren(words);
  }

  async #chooseEncoding(): Promise<void> {
    const file = this.#file;
    const before = file.encoding;
    file.encoding = this.#encoding.value.trim();
    const part = await (file.isLarge ? file.record(this.#index) : file.whole()).catch((error: unknown) => {
      file.encoding = before;
      throw error;
    });
    this.#display.show(part.text, true);
    file.shown = part;
    this.check();
    this.#showEncoding();
  }

  #goTo(wanted: number, fault?: Span): void {
    const index = Math.max(0, Math.min(wanted, (this.#file.survey?.count ?? 0) - 1));
    const asked = ++this.#asked;
    void this.#attempt(async () => {
      const part = await this.#file.record(index);
      if (asked !== this.#asked) return;
      this.#file.shown = part;
      this.#display.show(part.text, false, fault);
      this.update();
    });
  }

  async #save(): Promise<void> {
    const file = this.#file;
    save(await file.mended(), file.name.replace(/\.gz$/i, ""));
    file.hasUnsavedMends = false;
    notify(file.mends.size ? "The file is saved with its changes, as UTF-8." : "The file is saved.", "good");
  }

  async #showList(survey: Survey): Promise<void> {
    const { error, warning } = survey.flagged;
    const [errors, warnings] = this.#severity.options;
    errors?.replaceChildren(`Invalid (${error.length.toLocaleString("en")})`);
    warnings?.replaceChildren(`With warnings (${warning.length.toLocaleString("en")})`);
    if (!survey.isRunning && !error.length && warning.length) this.#severity.value = "warning";
    const all = this.#severity.value === "error" ? error : warning;
    const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
    const first = (Math.max(1, Math.min(this.#page.valueAsNumber || 1, pages)) - 1) * PAGE_SIZE;
    this.#page.max = String(pages);
    if (document.activeElement !== this.#page) this.#page.valueAsNumber = first / PAGE_SIZE + 1;
    this.#pages.textContent = `of ${pages.toLocaleString("en")}`;
    const indexes = all.slice(first, first + PAGE_SIZE).filter((index) => index < survey.count);
    const listed = `${indexes.join()} ${this.#file.mends.size} ${this.#index}`;
    if (listed === this.#listed) return;
    this.#listed = listed;
    const items = await Promise.all(indexes.map((index) => this.#itemFor(index, survey.lines[index] ?? 1)));
    if (listed === this.#listed) this.#list.replaceChildren(...items);
  }

  /** The record is read again, so that the list takes no memory and knows of mends. */
  async #itemFor(index: number, line: number): Promise<HTMLElement> {
    let words = "is mended";
    try {
      const { text } = await this.#file.record(index);
      for await (const record of read(text, this.#file.notation, {
        ...this.#display.options(),
        errors: "keep",
      })) {
        const fault = record.error ?? record.diagnostics[0];
        if (!fault) continue;
        const message = fault.message.replace(/^game \d+/, `game ${index + 1}`);
        const placed = { ...fault, message, line: line + fault.line - 1 };
        return problemItem(placed, () => this.#goTo(index, spanIn(record, fault)));
      }
    } catch (error) {
      words = `cannot be shown: ${wordsOf(error)}`;
    }
    return element(
      "li",
      {},
      button(`Record ${index + 1}, at line ${line}, ${words}`, () => this.#goTo(index)),
    );
  }
}
