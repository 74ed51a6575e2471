/** Parsers for the notations of board games and puzzles. */
export type { Input } from "./feed.js";
export { Game, GameNode } from "./game.js";
export { describe, detect, notations, version } from "./notations.js";
export type { ConversionInfo, Detection, NotationInfo, OptionInfo } from "./notations.js";
export type { Options } from "./parsers.js";
export { read } from "./reading.js";
export type { Reader, ReadOptions } from "./reading.js";
export { NotationError } from "./records.js";
export type { Diagnostic, NotationRecord } from "./records.js";
export {
  apply,
  build,
  convert,
  count,
  draw,
  explain,
  format,
  isValid,
  legalMoves,
  parse,
  tree,
  walk,
} from "./texts.js";
export type { ApplyOptions, Counts, Move, Text } from "./texts.js";
export type { TreeNode } from "./tree.js";
export type * from "./values.js";
