/** A game that a program holds, changes and plays. */
import { findNotation, library } from "./notations.js";
import { type Options, settingsOf } from "./parsers.js";
import { type Diagnostic, NotationError, NotationRecord } from "./records.js";
import { asBytes } from "./strings.js";
import { gameRecipe, type Move, moveTable, type Text, withValidRecord } from "./texts.js";
import type { Result } from "./values.js";
import { ask, attempt, failure, lend, literalAt, type Pointer, Status, wasm } from "./wasm.js";

const abandonedGames = new FinalizationRegistry((game: Pointer) => wasm.ludex_game_free(game));

/** The game in the library, which a Game and its nodes share. It is freed once none of them is in use. */
class Held {
  #pointer: Pointer;
  /** By the low half of their numbers, so that a node is always the same object. */
  readonly #nodes: (GameNode | undefined)[] = [];
  readonly game: Game;

  constructor(pointer: Pointer, game: Game) {
    this.#pointer = pointer;
    this.game = game;
    abandonedGames.register(this, pointer, this);
  }

  get pointer(): Pointer {
    if (!this.#pointer) throw new RangeError("the game is closed");
    return this.#pointer;
  }

  close(): void {
    abandonedGames.unregister(this);
    wasm.ludex_game_free(this.#pointer);
    this.#pointer = this.#nodes.length = 0;
  }

  /** `given` is the text that was refused if the number is 0. */
  node(number: bigint, given = ""): GameNode {
    if (!number) throw this.error(Status.NoMemory, given);
    const index = Number(BigInt.asUintN(32, number)) - 1;
    const known = this.#nodes[index];
    return known?.hasNumber(number) ? known : (this.#nodes[index] = new GameNode(this, number));
  }

  error(status: Status, given: string): Error {
    const { diagnostics } = ask(() => wasm.js_game_error(this.pointer)) as { diagnostics: Diagnostic[] };
    if (!diagnostics[0]) return failure(status);
    if (diagnostics[0].code === "invalid_option") return new RangeError(diagnostics[0].message);
    const origin = {
      notation: literalAt(wasm.js_game_notation(this.pointer)),
      file: null,
      valueOf: () => null,
    };
    const place = { valid: false, number: 1, line: 1, offset: 0, assumedEncoding: null, diagnostics };
    return lend(
      given,
      (textAddress, textLength) =>
        new NotationError(new NotationRecord({ ...place, textAddress, textLength }, origin)),
    );
  }

  ask(call: (game: Pointer) => Status, given = ""): unknown {
    const game = this.pointer;
    const [status, answer] = attempt(() => call(game));
    if (status !== Status.Ok) throw this.error(status, given);
    return answer;
  }

  text(call: (game: Pointer) => Status): string | null {
    return (this.ask(call) as { text: string | null }).text;
  }
}

/** Half of a surrogate pair would reach the library as another character. */
function checkText(what: string, text: unknown): string {
  if (typeof text !== "string") throw new TypeError(`${what} is a string, not ${typeof text}`);
  if (/\p{Surrogate}/u.test(text)) throw new RangeError(`${what} holds half of a surrogate pair`);
  return text;
}

/** The same for a text that ends at its first NUL. */
function checkName(what: string, name: unknown): string {
  if (checkText(what, name).includes("\0")) throw new RangeError(`${what} holds a NUL character`);
  return name as string;
}

/** The start of a game, or the place after one of its moves. Once it is removed, it throws a RangeError. */
export class GameNode {
  readonly #held: Held;
  readonly #number: bigint;

  /** @internal */
  constructor(held: Held, number: bigint) {
    this.#held = held;
    this.#number = number;
  }

  /** @internal */
  hasNumber(number: bigint): boolean {
    return number === this.#number;
  }

  get #pointer(): Pointer {
    const game = this.#held.pointer;
    if (!wasm.ludex_game_has(game, this.#number)) throw new RangeError("this node was removed from its game");
    return game;
  }

  #ask(call: (game: Pointer, node: bigint) => Status, given = ""): unknown {
    const game = this.#pointer;
    return this.#held.ask(() => call(game, this.#number), given);
  }

  #text(call: (game: Pointer, node: bigint) => Status): string | null {
    return (this.#ask(call) as { text: string | null }).text;
  }

  #move(withPosition = false): Move {
    return this.#ask((game, node) => wasm.js_node_describe(game, node, withPosition)) as Move;
  }

  get game(): Game {
    return this.#held.game;
  }

  /** Null for the root. */
  get parent(): GameNode | null {
    const parent = wasm.ludex_game_parent(this.#pointer, this.#number);
    return parent ? this.#held.node(parent) : null;
  }

  /** The first continues the line, and the others are variations. */
  get children(): GameNode[] {
    const game = this.#pointer;
    const children = [];
    for (
      let child = wasm.ludex_game_child(game, this.#number);
      child;
      child = wasm.ludex_game_sibling(game, child)
    )
      children.push(this.#held.node(child));
    return children;
  }

  /** The half-moves from the start. */
  get ply(): number {
    return Number(wasm.ludex_game_ply(this.#pointer, this.#number));
  }

  /** The move that leads here, as people write it; null for the root. */
  get san(): string | null {
    return this.#move().san || null;
  }

  /** The same as engines write it; null also in a game without rules. */
  get uci(): string | null {
    return this.#move().uci || null;
  }

  /** The position here; null in a game without rules. */
  get fen(): string | null {
    return this.#move(true).fen || null;
  }

  get clock(): number | null {
    return this.#move().clock;
  }

  get eval(): number | null {
    return this.#move().eval;
  }

  get mate(): number | null {
    return this.#move().mate;
  }

  /** Without the clock and the evaluation. A text that would not read back as it is throws. */
  get comment(): string {
    return this.#move().comment;
  }

  set comment(comment: string | null) {
    const text = checkText("a comment", comment ?? "");
    lend(text, (address, length) =>
      this.#ask((game, node) => wasm.ludex_game_set_comment(game, node, address, length), text),
    );
  }

  /** The glyphs, by their numbers in PGN. */
  get nags(): readonly number[] {
    return Object.freeze(this.#move().nags);
  }

  set nags(numbers: readonly number[]) {
    const bytes = Uint8Array.from(numbers);
    if (bytes.length !== numbers.length || bytes.some((byte, index) => byte !== numbers[index]))
      throw new RangeError("a glyph is a whole number from 0 to 255");
    lend(bytes, (address, count) =>
      this.#ask((game, node) => wasm.ludex_game_set_nags(game, node, address, count)),
    );
  }

  /** Who moves next, as in the column `side`. */
  get turn(): string {
    return this.#text((game, node) => wasm.js_node_turn(game, node)) ?? "";
  }

  /** As in the column `ending`, or null. */
  get ending(): string | null {
    return this.#text((game, node) => wasm.js_node_ending(game, node));
  }

  /** From each move's `san` to its `uci`. */
  legalMoves(): Record<string, string> {
    return moveTable(this.#text((game, node) => wasm.js_node_legal_moves(game, node)) ?? "");
  }

  /** The child for a move, spelt either way, which is made if need be. */
  play(move: string): GameNode {
    const game = this.#pointer;
    if (typeof move !== "string") throw new TypeError(`a move is a string, not ${typeof move}`);
    return this.#held.node(
      lend(move, (address, length) => wasm.js_game_play(game, this.#number, address, length)),
      move,
    );
  }

  /** Makes its line the main one. */
  promote(): void {
    this.#ask((game, node) => wasm.ludex_game_promote(game, node));
  }

  /** Takes it out, with all that follows it. */
  remove(): void {
    this.#ask((game, node) => wasm.ludex_game_remove(game, node));
  }

  /** Its position as SVG. */
  draw(): string {
    return this.#text((game, node) => wasm.js_node_draw(game, node)) ?? "";
  }
}

function tagNames(held: Held): string[] {
  const names: string[] = [];
  for (let name; (name = held.text((game) => wasm.js_game_tag_name(game, names.length))) !== null;)
    names.push(name);
  return names;
}

function getTag(held: Held, name: string | symbol): string | undefined {
  if (typeof name !== "string" || name.includes("\0")) return undefined;
  return lend(name, (key) => held.text((game) => wasm.js_game_tag(game, key))) ?? undefined;
}

/** Undefined drops the tag. */
function setTag(held: Held, name: unknown, value: unknown): true {
  const text =
    value === undefined ? "" : checkText("a tag's value", typeof value === "number" ? String(value) : value);
  lend(checkName("a tag's name", name), (key) =>
    lend(text, (address, length) =>
      held.ask((game) => wasm.ludex_game_set_tag(game, key, value === undefined ? 0 : address, length)),
    ),
  );
  return true;
}

function replaceTags(held: Held, wanted: Readonly<Record<string, string>>): void {
  for (const name of tagNames(held)) if (!Object.hasOwn(wanted, name)) setTag(held, name, undefined);
  for (const [name, value] of Object.entries(wanted))
    if (getTag(held, name) !== value) setTag(held, name, value);
}

/** The proxy's target is only what a debugger shows. */
function liveTags(held: Held): Record<string, string> {
  const shown = Object.fromEntries(tagNames(held).map((name) => [name, getTag(held, name) ?? ""]));
  return new Proxy(shown, {
    get: (_, name) => getTag(held, name) ?? (Reflect.get({}, name) as unknown),
    has: (_, name) => getTag(held, name) !== undefined,
    set: (_, name, value) => setTag(held, name, value),
    deleteProperty: (_, name) => getTag(held, name) === undefined || setTag(held, name, undefined),
    ownKeys: () => tagNames(held),
    getOwnPropertyDescriptor(_, name) {
      const value = getTag(held, name);
      return value === undefined
        ? undefined
        : { value, writable: true, enumerable: true, configurable: true };
    },
  });
}

function beginGame(held: Held, options: Options): void {
  const settings = settingsOf(options);
  const set = ([name, value]: readonly [string, string]): Status =>
    lend(name, (key) => lend(value, (text) => wasm.ludex_game_set(held.pointer, key, text)));
  // One option may depend on another that comes later, so a refusal only counts the second time.
  if (settings.filter((setting) => set(setting) !== Status.Ok).length)
    for (const setting of settings) held.ask(() => set(setting));
  held.ask((game) => wasm.ludex_game_read(game, 0, 0));
}

function isBlank(text: Text): boolean {
  return typeof text === "string" ? !text.trim() : (asBytes(text)?.every((byte) => byte <= 32) ?? false);
}

/**
 * A game from a text or a record; or for an empty text, a new one. The options are the parser's. A new game also
 * takes `position`; in shogi `handicap`; and in Go `handicap`, `size` and `rules`.
 */
export class Game {
  readonly #held: Held;

  constructor(source: Text | NotationRecord = "", notation?: string | null, options: Options = {}) {
    const isRecord = source instanceof NotationRecord;
    const text = isRecord ? source.text : source;
    const name = notation ?? (isRecord ? source.notation : library.forGames);
    const isNew = isBlank(text);
    const recipe = gameRecipe(name, isNew ? {} : options);
    const { game } = (
      isNew
        ? ask(() => wasm.js_new_game(library.notations.indexOf(findNotation(name))))
        : withValidRecord(text, isRecord ? source.recipeWith(recipe) : recipe, (record) =>
            ask(() => wasm.js_open_game(record)),
          )
    ) as { game: Pointer };
    this.#held = new Held(game, this);
    try {
      if (isNew) beginGame(this.#held, options);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get notation(): string {
    return literalAt(wasm.js_game_notation(this.#held.pointer));
  }

  /** The start. */
  get root(): GameNode {
    return this.#held.node(wasm.ludex_game_root(this.#held.pointer));
  }

  /** The end of the main line. */
  get end(): GameNode {
    return this.#held.node(wasm.ludex_game_end(this.#held.pointer));
  }

  /** The node after these moves, such as "1. d4 d5". They must be a line of the game. */
  at(moves: string | readonly string[]): GameNode {
    const text = typeof moves === "string" ? moves : moves.join(" ");
    return this.#held.node(
      lend(text, (address, length) => wasm.js_game_at(this.#held.pointer, address, length)),
      text,
    );
  }

  /** They can be set and deleted one by one, or replaced as a whole. A name such as White is also a role. */
  get tags(): Record<string, string> {
    return liveTags(this.#held);
  }

  set tags(tags: Readonly<Record<string, string>>) {
    const before = { ...this.tags };
    try {
      replaceTags(this.#held, { ...tags });
    } catch (error) {
      replaceTags(this.#held, before);
      throw error;
    }
  }

  get result(): Result {
    return this.#held.text((game) => wasm.js_game_result(game)) as Result;
  }

  set result(result: Result) {
    lend(checkName("a result", result), (text) =>
      this.#held.ask((game) => wasm.ludex_game_set_result(game, text), result),
    );
  }

  /** The canonical text, in the game's own notation or in one that it converts to. */
  write(notation?: string | null): string {
    const write = (name: Pointer): string => this.#held.text((game) => wasm.js_game_write(game, name)) ?? "";
    return notation === undefined || notation === null
      ? write(0)
      : lend(checkName("a notation", notation), write);
  }

  /** What the last `write` dropped, such as variations; or null. */
  get advice(): string | null {
    const words = wasm.ludex_game_advice(this.#held.pointer);
    return words ? literalAt(words) : null;
  }

  /** Frees it now, and not when it is collected. It and its nodes then throw a RangeError. */
  close(): void {
    this.#held.close();
  }
}
