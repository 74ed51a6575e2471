/** What `parse` returns for each notation. The notation's page of the manual says what the members mean. */

export type Result = "1-0" | "0-1" | "1/2-1/2" | "*" | "0-0";

export interface BySide<Value> {
  first: Value;
  second: Value;
}

export interface ByColour<Value> {
  white: Value;
  black: Value;
}

export interface PnnValue {
  letter: string;
  side: "first" | "second";
  state: "normal" | "enhanced" | "diminished";
  native: boolean;
  terminal?: boolean;
}

export interface HandValue {
  pieces: string[];
  held: BySide<string[]>;
}

/** It nests once for each dimension. */
export type FeenBoard = (string | null)[] | FeenBoard[];

export interface FeenValue {
  board: FeenBoard;
  hand: string[];
  held: BySide<string[]>;
  styles: BySide<string>;
  turn: "first" | "second";
}

export interface PmnValue {
  actions: [source: string | null, destination: string, piece: string, captured: string | null][];
}

export interface PilesValue {
  /** Null where a keyword or an exclusion needs the option `puzzle`. */
  groups: number[][] | null;
}

export interface FenValue {
  fen: string;
  variant: string;
  chess960: boolean;
  board: (string | null)[][];
  turn: "white" | "black";
  castling: string;
  en_passant: string | null;
  halfmove_clock: number;
  move_number: number;
  pockets?: ByColour<string>;
  promoted?: string[];
  checks_left?: ByColour<number>;
  operations: { opcode: string; operands: string[] }[];
}

export interface SfenValue {
  board: (string | null)[][];
  turn: "black" | "white";
  hands: Record<string, number>;
  move_number: number | null;
}

export interface GameValue {
  tags: Record<string, string>;
  /** Only if a name is repeated. */
  all_tags?: [name: string, value: string][];
  result: Result;
  ply: number;
}

export interface ChessMove {
  san: string;
  /** Missing under `syntaxOnly`. */
  uci?: string;
  comments?: string[];
  nags?: number[];
  clock?: number;
  eval?: number;
  mate?: number;
  depth?: number;
  variations?: ChessMove[][];
  comments_before?: string[];
  nags_before?: number[];
  written?: string[];
  written_before?: string[];
}

export interface ChessValue extends GameValue {
  moves: number;
  positions: number;
  mainline: ChessMove[];
  comments?: string[];
  nags?: number[];
  comments_after?: string[];
  written?: string[];
  written_after?: string[];
}

export interface ShogiNotes {
  comments?: string[];
  bookmarks?: string[];
  notes?: string[];
}

export interface ShogiStep extends ShogiNotes {
  elapsed?: number;
  total?: number;
  eval?: number;
  mate?: number;
  depth?: number;
  variations?: (ShogiMove | ShogiEnding)[][];
  comments_before?: string[];
  bookmarks_before?: string[];
  notes_before?: string[];
}

export interface ShogiMove extends ShogiStep {
  usi: string;
}

export interface ShogiEnding extends ShogiStep {
  /** Null where the ending only holds variations. */
  reason: string | null;
  result?: Result;
  word?: string;
  summary?: string;
}

export interface ShogiValue extends GameValue, ShogiNotes {
  start: string;
  mainline: ShogiMove[];
  ending: ShogiEnding | null;
}

export interface SgfNode {
  side?: "black" | "white";
  /** Null for a pass. */
  point?: string | null;
  properties?: Record<string, string[]>;
  variations?: SgfNode[][];
  written?: { name: string; values?: string[]; tag?: "counts" | "replaced" }[];
}

export interface SgfMove extends SgfNode {
  side: "black" | "white";
  point: string | null;
  nodes_after?: SgfNode[];
}

export interface SgfValue extends GameValue, Pick<SgfNode, "written"> {
  moves: number;
  positions: number;
  size?: [columns: number, rows: number];
  captures?: ByColour<number>;
  stones?: ByColour<number>;
  nodes_before?: SgfNode[];
  mainline: SgfMove[];
}

/** By notation. A project with a notation of its own can add to this interface. */
export interface Values {
  pnn: PnnValue;
  hand: HandValue;
  feen: FeenValue;
  pmn: PmnValue;
  piles: PilesValue;
  fen: FenValue;
  pgn: ChessValue;
  movetext: ChessValue;
  sfen: SfenValue;
  kif: ShogiValue;
  ki2: ShogiValue;
  csa: ShogiValue;
  usi: ShogiValue;
  sgf: SgfValue;
  gib: SgfValue;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- As JSON.parse, where the name is not known.
export type ValueOf<Name extends string> = Name extends keyof Values ? Values[Name] : any;
