/** From an object of options to a parser of the library. */
import { findNotation, library } from "./notations.js";
import { ask, lend, type Pointer, Status, stringAt, wasm } from "./wasm.js";

/** The command's options in camel case. `describe` lists those of a notation. */
export interface Options {
  /** Warnings make a record invalid. */
  readonly strict?: boolean | null | undefined;
  /** In bytes, or a size such as "200M". */
  readonly maxRecordSize?: number | string | null | undefined;
  /** That of bytes, such as "cp1251". A string needs none. */
  readonly encoding?: string | null | undefined;
  readonly [name: string]: string | number | boolean | null | undefined;
}

/** @internal All that makes a parser. The settings have the library's names. */
export interface Recipe {
  readonly notation: string;
  readonly builds?: boolean;
  readonly settings: readonly (readonly [name: string, value: string])[];
}

const COMMON_OPTIONS = ["strict", "maxRecordSize", "encoding"];
/** Making a parser costs far more than reading a short text, so the latest are kept. */
const MOST_KEPT = 16;
const kept = new Map<string, Pointer>();

function spell(name: string, value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean")
    throw new TypeError(`${name} takes a string, a number or a boolean, as the command does`);
  if (String(value).includes("\0")) throw new RangeError(`${name} holds a NUL character`);
  return String(value);
}

/** @internal With the library's names. */
export function settingsOf(options: Options): [string, string][] {
  if (Object(options) !== options) throw new TypeError("the options must be an object");
  return Object.entries(options)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [
      name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      spell(name, value),
    ]);
}

/** @internal */
export function makeRecipe(notation: string, options: Options, to?: string): Recipe {
  const about = findNotation(notation);
  if (Object(options) !== options) throw new TypeError("the options must be an object");
  const settings: [string, string][] = to === undefined ? [] : [["to", spell("to", to)]];
  const conversion = about.conversions.find((each) => each.to === to);
  // The library refuses an unknown conversion in better words than we could refuse its options.
  if (to !== undefined && !conversion) return { notation, settings };
  for (const name of Object.keys(options)) {
    const own = [...about.options, ...(conversion?.options ?? [])].map((option) => option.name);
    const known = new Set([...own, ...COMMON_OPTIONS]);
    if (!known.has(name)) {
      const owner = conversion ? `${notation} to ${conversion.to}` : notation;
      throw new RangeError(`${owner} has no option "${name}"; there are: ${[...known].join(", ")}`);
    }
  }
  return { notation, settings: [...settings, ...settingsOf(options)] };
}

/** @internal A string is decoded already, whatever encoding it or its caller names. */
export function recipeForString(recipe: Recipe, text: string): Recipe {
  const settings = recipe.settings.filter(([name]) => name !== "encoding");
  // Naming an encoding costs a copy of the text, which ASCII is spared.
  return {
    ...recipe,
    settings: /[\x80-\uFFFF]/.test(text) ? [...settings, ["encoding", "utf-8"]] : settings,
  };
}

function trySetting(parser: Pointer, [name, value]: readonly [string, string]): boolean {
  return lend(name, (key) => lend(value, (text) => wasm.ludex_parser_set(parser, key, text))) === Status.Ok;
}

/** @internal The caller frees it. */
export function newParser({ notation, builds = false, settings }: Recipe): Pointer {
  const index = library.notations.indexOf(findNotation(notation));
  const { parser } = ask(() => wasm.js_new_parser(index, builds)) as { parser: Pointer };
  try {
    // One option may depend on another that comes later, so a refusal only counts the second time.
    const refused = settings.filter((setting) => !trySetting(parser, setting));
    if (refused.length && !settings.every((setting) => trySetting(parser, setting)))
      throw new RangeError(stringAt(wasm.ludex_parser_error(parser)) || "out of memory");
    return parser;
  } catch (error) {
    wasm.ludex_parser_free(parser);
    throw error;
  }
}

/** @internal It lasts at least until a few more have been asked for. */
export function keptParser(recipe: Recipe): Pointer {
  const key = JSON.stringify(recipe);
  const parser = kept.get(key) ?? newParser(recipe);
  kept.delete(key);
  kept.set(key, parser);
  for (const [oldestKey, oldest] of kept) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldestKey);
    wasm.ludex_parser_free(oldest);
  }
  return parser;
}
