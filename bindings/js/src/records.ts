/** Records and their diagnostics, as plain values that outlive the parser. */
import type { Recipe } from "./parsers.js";
import { decode, Indexer } from "./strings.js";
import type { ValueOf } from "./values.js";
import { bytesAt, type Pointer } from "./wasm.js";

/** A fault or a warning. `record.text.slice(offset, offset + length)` is what it points at. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  /** Stable, such as "illegal_move". */
  readonly code: string;
  readonly message: string;
  readonly hint: string | null;
  /** From 1, in the whole input. Columns count characters, as the command's do. */
  readonly line: number;
  readonly column: number;
  readonly offset: number;
  readonly length: number;
  /** The line at fault, shortened when long. */
  readonly excerpt: string;
}

/** @internal What js_describe_record answers. Its diagnostics count bytes. */
export interface RecordFields {
  valid: boolean;
  number: number;
  line: number;
  offset: number;
  textAddress: Pointer;
  textLength: number;
  assumedEncoding: string | null;
  diagnostics: Diagnostic[];
}

/** @internal What the records of one input share. */
export interface Origin {
  readonly notation: string;
  readonly file: string | null;
  readonly settings?: Recipe["settings"];
  valueOf(text: string): unknown;
}

/** A game, or a record of another notation. */
export class NotationRecord<Name extends string = string> {
  readonly notation: string;
  /** The name of the `File` that it came from. */
  readonly file: string | null;
  readonly valid: boolean;
  /** Its number and its first line, from 1. */
  readonly number: number;
  readonly line: number;
  /** Where it starts in the input: an index if that was a string, and otherwise in bytes. */
  readonly offset: number;
  readonly text: string;
  /** Set if nothing told the encoding of its bytes, so that the notation's default was taken. */
  readonly assumedEncoding: string | null;
  readonly diagnostics: readonly Diagnostic[];
  readonly #origin: Origin;
  #value: unknown;

  /** @internal The text must still be where the fields say. */
  constructor(fields: RecordFields, origin: Origin) {
    const bytes = bytesAt(fields.textAddress, fields.textLength);
    this.notation = origin.notation;
    this.file = origin.file;
    this.valid = fields.valid;
    this.number = fields.number;
    this.line = fields.line;
    this.offset = fields.offset;
    this.text = decode(bytes);
    this.assumedEncoding = fields.assumedEncoding;
    const isAscii = this.text.length === bytes.length;
    this.diagnostics = isAscii ? fields.diagnostics : withIndexes(fields.diagnostics, bytes);
    this.#origin = origin;
  }

  /** What `parse` returns, worked out when first asked for; null for an invalid record. */
  get value(): ValueOf<Name> {
    return (this.valid ? (this.#value ??= this.#origin.valueOf(this.text)) : null) as ValueOf<Name>;
  }

  /** @internal The recipe, after the options that the record was read with. */
  recipeWith(recipe: Recipe): Recipe {
    const own = recipe.notation === this.notation ? (this.#origin.settings ?? []) : [];
    return { ...recipe, settings: [...own, ...recipe.settings] };
  }

  /** The error; or the first warning, where `strict` made that fatal. Undefined for a valid record. */
  get error(): Diagnostic | undefined {
    if (this.valid) return undefined;
    return this.diagnostics.find((found) => found.severity === "error") ?? this.diagnostics[0];
  }
}

function withIndexes(diagnostics: Diagnostic[], bytes: Uint8Array): Diagnostic[] {
  const indexer = new Indexer(bytes);
  return diagnostics.map((found) => ({ ...found, ...indexer.spanOf(found) }));
}

/** A text or a record breaks the rules of its notation. */
export class NotationError extends Error {
  override readonly name = "NotationError";
  readonly diagnostic: Diagnostic;
  readonly record: NotationRecord;

  constructor(record: NotationRecord) {
    const diagnostic = record.error;
    if (!diagnostic) throw new TypeError("the record is valid");
    const { line, column, severity, message, code, hint } = diagnostic;
    const place = [...(record.file === null ? [] : [record.file]), line, column].join(":");
    super(`${place}: ${severity}: ${message} [${code}]${hint === null ? "" : `; ${hint}`}`);
    this.diagnostic = diagnostic;
    this.record = record;
  }
}
