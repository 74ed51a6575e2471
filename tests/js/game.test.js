// A game that a program holds, and the types of values.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import * as ludex from "ludex";
import { all, ENTRY, memorySize, samples, tool } from "./support.js";

const { Game } = ludex;

function randomFrom(seed) {
  return (count) => (seed = (seed * 48271) % 2147483647) % count;
}

function nodesOf(node) {
  return [node, ...node.children.flatMap(nodesOf)];
}

function lineTo(node) {
  return node.parent ? [...lineTo(node.parent), node.san] : [];
}

test("random games with random edits agree with chess.js, and read back", () => {
  const { Chess } = tool("chess.js");
  const random = randomFrom(1);
  for (let round = 0; round < 6; round++) {
    const game = new Game();
    for (let node = game.root, step = 0; step < 200; step++) {
      const moves = Object.entries(node.legalMoves());
      if (moves.length && random(10)) node = node.play(moves[random(moves.length)][random(2)]);
      else if (random(3)) node.comment = `note ${step}`;
      else (node = node.parent?.parent ?? node).promote();
    }
    const nodes = nodesOf(game.root);
    for (const node of nodes.filter(() => !random(8))) {
      const theirs = new Chess();
      for (const move of lineTo(node)) theirs.move(move);
      const legal = theirs.moves({ verbose: true }).map(({ san, lan }) => [san, lan]);
      assert.deepEqual(node.legalMoves(), Object.fromEntries(legal));
      assert.equal(node.fen.split(" ", 3).join(), theirs.fen().split(" ", 3).join());
      assert.equal(node.ending === "checkmate", theirs.isCheckmate());
      assert.equal(node.turn[0], theirs.turn());
    }
    const shown = (node) => [node.ply, node.uci, node.comment];
    assert.deepEqual(nodesOf(new Game(game.write()).root).map(shown), nodes.map(shown));
  }
});

test("the same calls serve shogi and Go", () => {
  const shogi = new Game("", "kif", { handicap: "lance" });
  assert.equal(shogi.root.play("3c3d"), shogi.root.play("３四歩(33)"));
  assert.match(shogi.write("usi"), /w - 1 moves 3c3d$/);
  const go = new Game("", "sgf", { size: 9 });
  go.root.play("E5").nags = [1];
  go.tags.Black = "林";
  assert.equal(go.write().replace("\n", ""), "(;GM[1]FF[4]CA[UTF-8]SZ[9]PB[林];B[ee]TE[1])");
  assert.equal(go.at(["B[ee]"]).draw(), ludex.draw(go.write(), "sgf"));
  assert.throws(() => new Game("", "sgf", { size: 99 }), RangeError);
});

test("tags and the result are read and set", async () => {
  const [record] = await all(ludex.read('[White "Ash"] [Odd "x"] 1. Sf3 *', "pgn", { letters: "de" }));
  const game = new Game(record);
  delete game.tags.Odd;
  game.result = "1-0";
  assert.deepEqual({ ...game.tags }, { White: "Ash", Result: "1-0" });
  assert.throws(() => (game.tags = { Event: "two\nlines" }), /read back/);
  assert.deepEqual({ ...game.tags }, { White: "Ash", Result: "1-0" });
  assert.throws(() => (game.end.comment = "\uD800"), RangeError);
  assert.throws(() => (game.end.nags = [256]), RangeError);
});

test("an illegal move, a removed node and a closed game throw", () => {
  const game = new Game("1. e4 e5 *");
  assert.throws(
    () => game.end.play("Ke3"),
    (error) => error instanceof ludex.NotationError && error.diagnostic.code === "illegal_move",
  );
  const end = game.end;
  game.at("e4").remove();
  const other = game.root.play("d4").play("d5");
  assert.throws(() => end.san, /removed/);
  game.close();
  assert.throws(() => other.parent, /closed/);
  assert.throws(() => game.write(), /closed/);
});

test("closed games give their memory back", async () => {
  const use = () => {
    for (let i = 0; i < 5000; i++) new Game("1. e4 *").close();
    return memorySize();
  };
  assert.equal(await use(), await use());
});

test("legalMoves takes a position or a game", () => {
  assert.deepEqual(ludex.legalMoves("7k/8/8/8/8/8/r7/K7 w - - 0 1"), { Kxa2: "a1a2", Kb1: "a1b1" });
  assert.equal(Object.keys(ludex.legalMoves("position startpos", "usi")).length, 30);
  assert.throws(() => ludex.legalMoves("K", "pnn"), /no rules/);
});

test("every value has its notation's type, with no member beside it", (context) => {
  const ts = tool("typescript");
  const lines = [`import { parse, type ValueOf } from ${JSON.stringify(ENTRY)};`];
  for (const name of ludex.notations()) {
    const texts = [ludex.describe(name).example, ...samples(name, 6)].map((text) => text.replace(/\n$/, ""));
    for (const text of texts.filter((each) => ludex.isValid(each, name)))
      lines.push(`(${JSON.stringify(ludex.parse(text, name))}) satisfies ValueOf<"${name}">;`);
    lines.push("// @ts-expect-error", `parse("", "${name}").nothing;`);
  }
  const folder = mkdtempSync(`${tmpdir()}/ludex-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const file = `${folder}/values.mts`;
  writeFileSync(file, lines.join("\n"));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
  assert.deepEqual(
    faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, " ").slice(0, 300)),
    [],
  );
});
