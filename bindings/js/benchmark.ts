/** For tools/benchmark: checks a PGN file with one library, and prints the seconds of CPU time that it took. */
import { createReadStream, readFileSync } from "node:fs";
import { Chess } from "chess.js";
import { type Game, type PgnNodeData, PgnParser, startingPosition, walk } from "chessops/pgn";
import { Chess as Position } from "chessops/chess";
import { parseSan } from "chessops/san";
import { Game as HeldGame, read } from "ludex";

/** With Node's usual 64 KiB, the stream itself would take a large part of the time. */
const CHUNKS = { highWaterMark: 1 << 20 };

function isLegalInChessops(game: Game<PgnNodeData>): boolean {
  const start = startingPosition(game.headers);
  if (start.isErr) return false;
  let legal = true;
  walk(game.moves, start.value, (position, { san }) => {
    const move = parseSan(position, san);
    if (move) position.play(move);
    else legal = false;
    return move !== undefined;
  });
  return legal;
}

function linesOfMoves(path: string): string[][] {
  return readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
}

/** Each plays every move, and returns how many games were valid. */
const checkers: Record<string, (path: string) => number | Promise<number>> = {
  async ludex(path) {
    let valid = 0;
    for await (const game of read(createReadStream(path, CHUNKS), "pgn", { errors: "keep" }))
      valid += Number(game.valid);
    return valid;
  },

  async chessops(path) {
    let valid = 0;
    const parser = new PgnParser((game) => (valid += Number(isLegalInChessops(game))));
    for await (const chunk of createReadStream(path, { ...CHUNKS, encoding: "utf8" }))
      parser.parse(chunk as string, { stream: true });
    parser.parse("");
    return valid;
  },

  "ludex playing": (path) =>
    linesOfMoves(path).filter((moves) => {
      const game = new HeldGame();
      const { ply } = moves.reduce((node, move) => node.play(move), game.root);
      game.close();
      return ply;
    }).length,

  "chessops playing": (path) =>
    linesOfMoves(path).filter((moves) => {
      const position = Position.default();
      return moves.every((san) => {
        const move = parseSan(position, san);
        if (move) position.play(move);
        return move;
      });
    }).length,

  "chess.js"(path) {
    // It takes one game at a time.
    return readFileSync(path, "utf8")
      .split(/\r?\n(?=\[Event )/)
      .filter((game) => {
        try {
          new Chess().loadPgn(game);
          return true;
        } catch {
          return false;
        }
      }).length;
  },
};

const [library = "", path = ""] = process.argv.slice(2);
const start = process.cpuUsage();
if (!(await checkers[library]?.(path))) throw new Error(`${library} found no valid game`);
const { user, system } = process.cpuUsage(start);
console.log((user + system) / 1e6);
