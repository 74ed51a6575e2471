/** The functions of one text, which is read whole and untrimmed as one record. */
import { findNotation, library } from "./notations.js";
import { keptParser, makeRecipe, type Options, type Recipe, recipeForString } from "./parsers.js";
import { NotationError, NotationRecord, type Origin, type RecordFields } from "./records.js";
import { asBytes, Indexer } from "./strings.js";
import { type TreeNode, treeOf } from "./tree.js";
import type { ValueOf } from "./values.js";
import { ask, attempt, bytesAt, failure, lend, type Pointer, Status, wasm } from "./wasm.js";

export type Text = string | ArrayBuffer | ArrayBufferView;

/** Of a game's main line: ply / 2, its half-moves, and ply + 1. */
export interface Counts {
  readonly moves: number;
  readonly ply: number;
  readonly positions: number;
}

/** A move on a walk. `fen` is the position after it, and `depth` is 0 in the main line. */
export interface Move {
  readonly ply: number;
  /** As the notation counts it, so that in chess two moves share one. */
  readonly number: number;
  readonly depth: number;
  readonly side: "first" | "second";
  readonly san: string;
  readonly uci: string;
  readonly fen: string;
  readonly comment: string;
  readonly nags: readonly number[];
  readonly clock: number | null;
  readonly eval: number | null;
  readonly mate: number | null;
  /** `text.slice(offset, offset + length)` is the move as it was written. */
  readonly offset: number;
  readonly length: number;
}

export interface ApplyOptions {
  /** How a move names a cell: "e2"; "27" as shogi's file and rank; "27" as an index from 0. */
  readonly squares?: "cell" | "shogi" | "index" | undefined;
}

/** ludex_form. */
const enum Form {
  Canonical = 0,
  Value = 1,
  Explanation = 2,
  Svg = 3,
  Converted = 4,
}

/** In the order of ludex_squares. */
const SQUARES = ["cell", "shogi", "index"];

/** A record that is still in its parser. */
interface Parsed {
  readonly record: Pointer;
  readonly valid: boolean;
}

function withRecord<Result>(text: Text, recipe: Recipe, use: (parsed: Parsed) => Result): Result {
  const parser = keptParser(typeof text === "string" ? recipeForString(recipe, text) : recipe);
  const read = (address: Pointer, length: number): Result =>
    use(ask(() => wasm.js_parse(parser, address, length)) as Parsed);
  const source = typeof text === "string" ? text : asBytes(text);
  // Anything else is the library's NULL text, which is invalid.
  return source === undefined ? read(0, 0) : lend(source, read);
}

/** @internal */
export function originOf(recipe: Recipe, file: string | null = null): Origin {
  // The text has passed once. Alone, or as UTF-8, it must not fail for a warning or its size.
  const settings = recipe.settings.filter(([name]) => name !== "strict" && name !== "max-record-size");
  const lenient = { ...recipe, settings: [...settings, ["max-record-size", "2G"] as const] };
  return {
    notation: recipe.notation,
    file,
    settings: lenient.settings,
    valueOf: (text) => JSON.parse(write(text, lenient, Form.Value)) as unknown,
  };
}

function fieldsOf(record: Pointer): RecordFields {
  return ask(() => wasm.js_describe_record(record)) as RecordFields;
}

function indexerOf(record: Pointer): Indexer {
  const { textAddress, textLength } = fieldsOf(record);
  return new Indexer(bytesAt(textAddress, textLength));
}

function refusal(record: Pointer, recipe: Recipe): NotationError {
  return new NotationError(new NotationRecord(fieldsOf(record), originOf(recipe)));
}

/** @internal */
export function withValidRecord<Result>(
  text: Text,
  recipe: Recipe,
  use: (record: Pointer) => Result,
): Result {
  return withRecord(text, recipe, ({ record, valid }) => {
    if (!valid) throw refusal(record, recipe);
    return use(record);
  });
}

/** Asks about a valid record, which may turn out invalid if it cannot be expressed so. */
function askAbout(text: Text, recipe: Recipe, call: (record: Pointer) => Status): unknown {
  return withValidRecord(text, recipe, (record) => {
    const [status, answer] = attempt(() => call(record));
    if (status === Status.Ok) return answer;
    if (status === Status.Invalid) throw refusal(record, recipe);
    if (status === Status.Unsupported)
      throw new RangeError(`${recipe.notation} cannot be written in that form`);
    throw failure(status);
  });
}

function write(text: Text, recipe: Recipe, form: Form): string {
  return (askAbout(text, recipe, (record) => wasm.js_write(record, form)) as { text: string }).text;
}

/** @internal */
export function gameRecipe(notation: string, options: Options): Recipe {
  if (findNotation(notation).hasGames) return makeRecipe(notation, options);
  const games = library.notations.filter((each) => each.hasGames).map((each) => each.name);
  throw new RangeError(`the notation of a game is one of ${games.join(", ")}, not "${notation}"`);
}

/** Whether the text is one valid record. */
export function isValid(text: Text, notation: string, options: Options = {}): boolean {
  return withRecord(text, makeRecipe(notation, options), ({ valid }) => valid);
}

/** The record's value, as objects, arrays, strings and numbers. */
export function parse<Name extends string>(text: Text, notation: Name, options: Options = {}): ValueOf<Name> {
  return JSON.parse(write(text, makeRecipe(notation, options), Form.Value)) as ValueOf<Name>;
}

/** The reverse of `parse`: the canonical text of a value. An error points into the value's JSON. */
export function build(value: unknown, notation: string, options: Options = {}): string {
  return write(JSON.stringify(value), { ...makeRecipe(notation, options), builds: true }, Form.Canonical);
}

/** The record's canonical text. */
export function format(text: Text, notation: string, options: Options = {}): string {
  return write(text, makeRecipe(notation, options), Form.Canonical);
}

/** The record in plain English. */
export function explain(text: Text, notation: string, options: Options = {}): string {
  return write(text, makeRecipe(notation, options), Form.Explanation);
}

/** An SVG picture of a position, a game or a puzzle. */
export function draw(text: Text, notation: string, options: Options = {}): string {
  return write(text, makeRecipe(notation, options), Form.Svg);
}

/** The record in another notation. */
export function convert(text: Text, notation: string, to: string, options: Options = {}): string {
  if (typeof to !== "string") throw new TypeError("convert takes the name of what to convert to");
  if (to.toLowerCase() === notation) return format(text, notation, options);
  return write(text, makeRecipe(notation, options, to.toLowerCase()), Form.Converted);
}

/** The FEEN after a PMN move is played on a FEEN position. */
export function apply(position: Text, move: Text, { squares = "cell" }: ApplyOptions = {}): string {
  const labels = SQUARES.indexOf(squares);
  if (labels < 0) throw new RangeError(`squares is one of ${SQUARES.join(", ")}, not "${squares}"`);
  return withValidRecord(position, makeRecipe("feen", {}), (before) => {
    const after = askAbout(move, makeRecipe("pmn", {}), (played) => wasm.js_apply(played, before, labels));
    return (after as { text: string }).text;
  });
}

/** The counts of one game, which is read for syntax only unless `syntaxOnly` is false. */
export function count(text: Text, notation: string = library.forBareMoves, options: Options = {}): Counts {
  const canSkipRules = findNotation(notation).options.some((option) => option.name === "syntaxOnly");
  const recipe = gameRecipe(
    notation,
    canSkipRules ? { ...options, syntaxOnly: options.syntaxOnly ?? true } : options,
  );
  return askAbout(text, recipe, (record) => wasm.js_count(record)) as Counts;
}

/** A game's moves in written order. Unless `variations` is false, each follows the move that it replaces. */
export function walk(text: Text, notation: string = library.forGames, options: Options = {}): Move[] {
  const { variations, ...rest } = options;
  return withValidRecord(text, gameRecipe(notation, rest), (record) => {
    const { moves } = ask(() => wasm.js_walk(record, variations !== false)) as { moves: Move[] };
    const indexer = indexerOf(record);
    return moves.map((move) => Object.assign(move, indexer.spanOf(move)));
  });
}

/** @internal From the library's lines of legal moves. */
export function moveTable(lines: string): Record<string, string> {
  return Object.fromEntries(lines.match(/.+/g)?.map((line) => line.split("\t") as [string, string]) ?? []);
}

/** The legal moves in a position or after a game, from SAN to UCI; in shogi both are USI. */
export function legalMoves(
  text: Text,
  notation: string = "fen",
  options: Options = {},
): Record<string, string> {
  return withValidRecord(text, makeRecipe(notation, options), (record) => {
    const [status, answer] = attempt(() => wasm.js_legal_moves(record));
    if (status === Status.Ok) return moveTable((answer as { text: string }).text);
    if (status === Status.NoMemory) throw failure(status);
    throw new RangeError(
      status === Status.Unsupported
        ? `there are no rules that list the legal moves in ${notation}`
        : "legal moves need a position that was checked, which syntaxOnly skips",
    );
  });
}

/** The record's syntax tree. The manual lists each notation's kinds of node. */
export function tree(text: Text, notation: string, options: Options = {}): TreeNode {
  return withValidRecord(text, makeRecipe(notation, options), (record) => treeOf(record, indexerOf(record)));
}
