/** A file that the page is about. The editor holds all of a small one, and one record of a large one. */
import { detect } from "ludex";
import { EDITOR_LIMIT, type Span } from "./editor.js";
import { contentOf, decode, isUtf8 } from "./files.js";
import type { Survey } from "./survey.js";

/** Bytes of the file, and the text that stands for them. */
export interface Part extends Span {
  readonly text: string;
}

export class OpenFile {
  readonly name: string;
  readonly content: Blob;
  notation: string | undefined;
  /** The user's choice, which holds for this file alone. */
  encoding = "";
  assumed: string | null = null;
  isPlain = true;
  /** What the editor was given. */
  shown: Part | undefined;
  survey: Survey | undefined;
  hasUnsavedMends = false;
  /** By their first byte. */
  readonly mends = new Map<number, Part>();

  private constructor(name: string, content: Blob, notation: string | undefined) {
    [this.name, this.content, this.notation] = [name, content, notation];
  }

  static async open(file: File, chosen: string | undefined): Promise<OpenFile> {
    const content = await contentOf(file);
    const { certain, candidates } = detect(await content.slice(0, 1 << 16).arrayBuffer(), file.name);
    return new OpenFile(file.name, content, chosen ?? (certain ? candidates[0] : undefined));
  }

  get isLarge(): boolean {
    return this.content.size > EDITOR_LIMIT;
  }

  async whole(): Promise<Part> {
    return this.#read({ from: 0, to: this.content.size });
  }

  /** A record of a large file with what follows it, as mended. */
  async record(index: number): Promise<Part> {
    const [from = 0, to = 0] = this.survey?.offsets.slice(index, index + 2) ?? [];
    if (to - from > EDITOR_LIMIT) throw new Error(`record ${index + 1} is too large for the editor`);
    return (
      [...this.mends.values()].find((mend) => mend.from < to && from < mend.to) ?? this.#read({ from, to })
    );
  }

  /** Takes the editor's text for the record that is shown. */
  mend(text: string): void {
    if (!this.isLarge || !this.shown) return;
    this.mends.set(this.shown.from, { ...this.shown, text });
    this.hasUnsavedMends = true;
  }

  /** The file with its mends, which makes it UTF-8. In such a file every other byte stays. */
  async mended(): Promise<Blob> {
    if (!this.mends.size) return this.content;
    const isPlain = !this.encoding && (await isUtf8(this.content));
    const parts: BlobPart[] = [];
    let done = 0;
    for (const { from, to, text } of [...this.mends.values()].sort((one, other) => one.from - other.from)) {
      parts.push(...(isPlain ? [this.content.slice(done, from)] : await this.#recode(done, from)));
      const old = await this.content.slice(from, (done = to)).text();
      const lines = text.trimEnd().replaceAll("\n", old.includes("\r\n") ? "\r\n" : "\n");
      parts.push(lines, old.slice(old.trimEnd().length));
    }
    const { size } = this.content;
    return new Blob([...parts, ...(isPlain ? [this.content.slice(done)] : await this.#recode(done, size))]);
  }

  async #recode(from: number, to: number): Promise<Blob[]> {
    const parts = [];
    for (let end; from < to; from = end) {
      const next = this.survey?.offsets[this.survey.indexAt(from + EDITOR_LIMIT) + 1] ?? to;
      end = next > from ? Math.min(next, to) : to;
      parts.push(
        new Blob([(await decode(this.content.slice(from, end), this.notation, this.encoding)).text, "\n"]),
      );
    }
    return parts;
  }

  async #read(span: Span): Promise<Part> {
    const { text, assumed, isPlain } = await decode(
      this.content.slice(span.from, span.to),
      this.notation,
      this.encoding,
    );
    this.assumed = assumed ?? this.assumed;
    this.isPlain &&= isPlain;
    // The editor has one kind of line end.
    return { ...span, text: text.replace(/\r\n?/g, "\n") };
  }
}
