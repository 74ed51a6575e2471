/** Reading an input's records one by one. */
import { type BlobLike, Feed, type Input } from "./feed.js";
import { type Detection, notations } from "./notations.js";
import { makeRecipe, newParser, type Options, type Recipe } from "./parsers.js";
import { NotationError, NotationRecord, type Origin, type RecordFields } from "./records.js";
import { Indexer } from "./strings.js";
import { originOf } from "./texts.js";
import { ask, attempt, failure, lend, type Pointer, Status, wasm } from "./wasm.js";

export interface ReadOptions extends Options {
  /** A bad record is counted, and is thrown as a NotationError, told on the console, skipped or given too. */
  readonly errors?: "raise" | "warn" | "skip" | "keep" | undefined;
}

/** What a reader holds in WebAssembly's memory; 0 is nothing. */
interface Handles {
  reader: Pointer;
  parser: Pointer;
}

const ERRORS = ["raise", "warn", "skip", "keep"];

function release(handles: Handles): void {
  wasm.ludex_reader_close(handles.reader);
  wasm.ludex_parser_free(handles.parser);
  handles.reader = handles.parser = 0;
}

const abandonedReaders = new FinalizationRegistry(release);

/** The records of an input, from `read`. After a NotationError it goes on with the next. */
export class Reader<Name extends string = string> implements AsyncIterableIterator<NotationRecord<Name>> {
  readonly #feed: Feed;
  readonly #file: string | null;
  readonly #errors: string;
  readonly #options: Options;
  readonly #indexer: Indexer | undefined;
  readonly #handles: Handles = { reader: 0, parser: 0 };
  #recipe: Recipe | undefined;
  #origin: Origin | undefined;
  #invalid = 0;
  #closed = false;
  /** Calls of `next` take turns. */
  #lastCall: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(
    input: Input,
    notation: string | null | undefined,
    { errors = "warn", ...options }: ReadOptions,
  ) {
    if (!ERRORS.includes(errors))
      throw new RangeError(`errors is one of ${ERRORS.join(", ")}, not "${errors}"`);
    const { name } = Object(input) as BlobLike;
    this.#file = typeof name === "string" ? name : null;
    this.#errors = errors;
    this.#options = options;
    this.#recipe = notation === undefined || notation === null ? undefined : makeRecipe(notation, options);
    this.#feed = new Feed(input);
    this.#indexer = typeof input === "string" ? new Indexer(new TextEncoder().encode(input)) : undefined;
    abandonedReaders.register(this, this.#handles);
  }

  /** How many bad records were met so far. */
  get invalid(): number {
    return this.#invalid;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<NotationRecord<Name>, undefined>> {
    const step = (): Promise<IteratorResult<NotationRecord<Name>, undefined>> => this.#step();
    return (this.#lastCall = this.#lastCall.then(step, step));
  }

  async #step(): Promise<IteratorResult<NotationRecord<Name>, undefined>> {
    while (!this.#closed) {
      let record: NotationRecord<Name> | undefined;
      try {
        record = this.#nextInView();
        if (!record) await this.#waitForInput();
      } catch (error) {
        await this.close();
        throw error;
      }
      if (record && this.#admit(record)) return { done: false, value: record };
    }
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorResult<NotationRecord<Name>, undefined>> {
    await this.close();
    return { done: true, value: undefined };
  }

  /** Cancels the input, as leaving a `for await` loop does. No more records come. */
  async close(): Promise<void> {
    this.#finish();
    await this.#feed.close();
  }

  #finish(): void {
    this.#closed = true;
    release(this.#handles);
  }

  async #waitForInput(): Promise<void> {
    if (this.#closed) return;
    await this.#feed.refill();
    this.#handles.reader ||= this.#openReader();
  }

  #openReader(): Pointer {
    return this.#closed ? 0 : (ask(() => wasm.js_open_reader()) as { reader: Pointer }).reader;
  }

  /** Undefined if the input has too little yet, or has ended. */
  #askReader(call: () => Status): unknown {
    const [status, answer] = attempt(call, this.#feed.supply);
    if (status === Status.Ok) return answer;
    if (status === Status.End) this.#finish();
    else if (status !== Status.Again) throw failure(status);
    return undefined;
  }

  #detect(): Recipe | undefined {
    const found = this.#askReader(() =>
      lend(this.#file ?? "", (path) => wasm.js_detect_input(this.#handles.reader, path)),
    ) as Detection | undefined;
    if (!found) return undefined;
    if (found.certain && found.candidates[0]) return makeRecipe(found.candidates[0], this.#options);
    const choices = (found.candidates.length ? found.candidates : notations()).join(", ");
    throw new RangeError(`${this.#file ?? "the input"}: cannot tell the notation; choose from: ${choices}`);
  }

  #nextInView(): NotationRecord<Name> | undefined {
    const handles = this.#handles;
    if (!handles.reader || !(this.#recipe ??= this.#detect())) return undefined;
    if (!this.#origin) {
      const { settings } = this.#recipe;
      const decoded = { ...this.#recipe, settings: [...settings, ["encoding", "utf-8"] as const] };
      handles.parser = newParser(this.#feed.isText ? decoded : this.#recipe);
      this.#origin = originOf(this.#recipe, this.#file);
    }
    const fields = this.#askReader(() => wasm.js_next_record(handles.reader, handles.parser)) as
      RecordFields | undefined;
    if (!fields) return undefined;
    this.#feed.noteRecord();
    fields.offset = this.#indexer?.indexOf(fields.offset) ?? fields.offset;
    return new NotationRecord(fields, this.#origin);
  }

  #admit(record: NotationRecord<Name>): boolean {
    if (record.valid) return true;
    this.#invalid++;
    if (this.#errors === "raise") throw new NotationError(record);
    if (this.#errors === "warn") console.warn(new NotationError(record).message);
    return this.#errors === "keep";
  }
}

/**
 * Iterates over the valid records of a stream, a Blob, bytes or a string, in memory that follows the largest
 * record. Without a notation, a File's extension or the content tells.
 */
export function read<Name extends string = string>(
  input: Input,
  notation?: Name | null,
  options: ReadOptions = {},
): Reader<Name> {
  return new Reader(input, notation, options);
}
