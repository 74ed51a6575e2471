/** The WebAssembly instance and its memory. ../native/host.h holds the other side of each declaration. */
import { binary } from "./binary.js";
import { decodeText, openEncoding } from "./encodings.js";

export type Pointer = number;

/** ludex_status. */
export const enum Status {
  Ok = 0,
  End = 1,
  Invalid = 2,
  NoMemory = 3,
  Unsupported = 5,
  Again = 8,
}

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  ludex_version(): Pointer;
  ludex_status_text(status: Status): Pointer;
  ludex_parser_set(parser: Pointer, name: Pointer, value: Pointer): Status;
  ludex_parser_error(parser: Pointer): Pointer;
  ludex_parser_free(parser: Pointer): void;
  ludex_reader_close(reader: Pointer): void;
  ludex_node_root(record: Pointer): number;
  ludex_node_child(record: Pointer, node: number): number;
  ludex_node_next(record: Pointer, node: number): number;
  ludex_node_kind(record: Pointer, node: number): Pointer;
  js_node_offset(record: Pointer, node: number): number;
  js_node_length(record: Pointer, node: number): number;
  ludex_game_free(game: Pointer): void;
  ludex_game_set(game: Pointer, name: Pointer, value: Pointer): Status;
  ludex_game_read(game: Pointer, text: Pointer, length: number): Status;
  ludex_game_advice(game: Pointer): Pointer;
  ludex_game_set_tag(game: Pointer, name: Pointer, value: Pointer, length: number): Status;
  ludex_game_set_result(game: Pointer, result: Pointer): Status;
  ludex_game_root(game: Pointer): bigint;
  ludex_game_end(game: Pointer): bigint;
  ludex_game_has(game: Pointer, node: bigint): number;
  ludex_game_parent(game: Pointer, node: bigint): bigint;
  ludex_game_child(game: Pointer, node: bigint): bigint;
  ludex_game_sibling(game: Pointer, node: bigint): bigint;
  ludex_game_ply(game: Pointer, node: bigint): bigint;
  ludex_game_promote(game: Pointer, node: bigint): Status;
  ludex_game_remove(game: Pointer, node: bigint): Status;
  ludex_game_set_comment(game: Pointer, node: bigint, comment: Pointer, length: number): Status;
  ludex_game_set_nags(game: Pointer, node: bigint, nags: Pointer, count: number): Status;
  js_game_notation(game: Pointer): Pointer;
  js_game_play(game: Pointer, node: bigint, move: Pointer, length: number): bigint;
  js_game_at(game: Pointer, moves: Pointer, length: number): bigint;
  // These answer with an object: call them through `ask`.
  js_list_notations(): Status;
  js_detect(path: Pointer, text: Pointer, length: number): Status;
  js_new_parser(notation: number, builds: boolean): Status;
  js_parse(parser: Pointer, text: Pointer, length: number): Status;
  js_describe_record(record: Pointer): Status;
  js_write(record: Pointer, form: number): Status;
  js_apply(move: Pointer, position: Pointer, squares: number): Status;
  js_count(record: Pointer): Status;
  js_walk(record: Pointer, variations: boolean): Status;
  js_legal_moves(record: Pointer): Status;
  js_new_game(notation: number): Status;
  js_open_game(record: Pointer): Status;
  js_game_error(game: Pointer): Status;
  js_game_write(game: Pointer, notation: Pointer): Status;
  js_game_tag(game: Pointer, name: Pointer): Status;
  js_game_tag_name(game: Pointer, index: number): Status;
  js_game_result(game: Pointer): Status;
  js_node_turn(game: Pointer, node: bigint): Status;
  js_node_ending(game: Pointer, node: bigint): Status;
  js_node_legal_moves(game: Pointer, node: bigint): Status;
  js_node_draw(game: Pointer, node: bigint): Status;
  js_node_describe(game: Pointer, node: bigint, withPosition: boolean): Status;
  js_open_reader(): Status;
  js_detect_input(reader: Pointer, path: Pointer): Status;
  js_next_record(reader: Pointer, parser: Pointer): Status;
}

/** Stores bytes in the buffer and returns how many: 0 at the end, and -1 if there are none yet. */
export type Supply = (buffer: Uint8Array) => number;

type Container = Record<string, unknown> | unknown[];

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const literals = new Map<Pointer, string>();
/** The answer that C is filling: the innermost open part, and those around it. */
let container: Container = {};
const enclosing: Container[] = [];
let currentSupply: Supply | undefined;

function put(key: Pointer, value: unknown): void {
  if (Array.isArray(container)) container.push(value);
  else container[literalAt(key)] = value;
}

function open(key: Pointer, inner: Container): void {
  put(key, inner);
  enclosing.push(container);
  container = inner;
}

const host = {
  openObject: (key: Pointer) => open(key, {}),
  openList: (key: Pointer) => open(key, []),
  close: () => void (container = enclosing.pop() ?? container),
  putNumber: put,
  putFlag: (key: Pointer, flag: number) => put(key, flag !== 0),
  putText: (key: Pointer, data: Pointer, length: number) =>
    put(key, data ? decoder.decode(bytesAt(data, length)) : null),
  openEncoding: (name: Pointer) => openEncoding(stringAt(name)),
  decodeText: (encoding: number, data: Pointer, length: number, space: Pointer) =>
    encoder.encodeInto(decodeText(encoding, bytesAt(data, length)), bytesAt(space, 4 * length)).written,
  readStream: (buffer: Pointer, capacity: number) => currentSupply?.(bytesAt(buffer, capacity)) ?? 0,
};

/** libc's snprintf brings in standard error, which the library never writes to. Each call says "bad file". */
const noFiles = { fd_close: () => 8, fd_seek: () => 8, fd_write: () => 8 };

function instantiate(): Exports {
  const characters = atob(binary);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  const imports = { host, wasi_snapshot_preview1: noFiles };
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports as unknown as Exports;
}

export const wasm = instantiate();

let heap = new Uint8Array(0);

/** A view, which the next call into C may empty by growing the memory. */
export function bytesAt(address: Pointer, length?: number): Uint8Array {
  if (heap.length === 0) heap = new Uint8Array(wasm.memory.buffer);
  return heap.subarray(address, length === undefined ? undefined : address + length);
}

export function stringAt(address: Pointer): string {
  return decoder.decode(bytesAt(address, bytesAt(address).indexOf(0)));
}

/** The same for a string that never changes. */
export function literalAt(address: Pointer): string {
  let literal = literals.get(address);
  if (literal === undefined) literals.set(address, (literal = stringAt(address)));
  return literal;
}

export function failure(status: Status): Error {
  return new RangeError(literalAt(wasm.ludex_status_text(status)));
}

/** Calls a function that fills an object, whose fields only count with Status.Ok. */
export function attempt(call: () => Status, supply?: Supply): [Status, unknown] {
  const answer = (container = {});
  currentSupply = supply;
  try {
    return [call(), answer];
  } finally {
    container = {};
    currentSupply = undefined;
    while (enclosing.length) enclosing.pop();
  }
}

export function ask(call: () => Status): unknown {
  const [status, answer] = attempt(call);
  if (status !== Status.Ok) throw failure(status);
  return answer;
}

/** Lends C a copy of the text, as UTF-8 if it is a string, with a NUL after it. */
export function lend<Result>(
  text: string | Uint8Array,
  use: (address: Pointer, length: number) => Result,
): Result {
  // A UTF-16 code unit takes three bytes at most.
  const room = typeof text === "string" ? 3 * text.length : text.length;
  const address = room < 2 ** 31 ? wasm.malloc(room + 1) : 0;
  if (!address) throw failure(Status.NoMemory);
  try {
    const space = bytesAt(address, room + 1);
    let length = room;
    if (typeof text === "string") length = encoder.encodeInto(text, space).written;
    else space.set(text);
    space[length] = 0;
    return use(address, length);
  } finally {
    wasm.free(address);
  }
}
