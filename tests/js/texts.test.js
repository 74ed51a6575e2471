// The functions of one text.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as ludex from "ludex";
import { all, command, jsonLines, memorySize, samples } from "./support.js";

function refusal(call) {
  let caught;
  assert.throws(call, (error) => (caught = error) instanceof ludex.NotationError);
  return caught;
}

/** "" where the notation lacks the form or the record cannot take it, as the command prints then. */
function written(call) {
  try {
    return call().trimEnd();
  } catch (error) {
    assert.ok(error instanceof ludex.NotationError || /cannot be written/.test(error.message), error);
    return "";
  }
}

test("a notation that is only read is parsed and not formatted", () => {
  const { example } = ludex.describe("gib");
  assert.deepEqual(ludex.parse(example, "gib"), jsonLines(command(["parse", "-n", "gib"], example))[0].value);
  assert.match(refusal(() => ludex.format(example, "gib")).message, /only read/);
});

for (const notation of ludex.notations().filter((name) => name !== "gib")) {
  test(`${notation} gives the command's results`, async () => {
    const about = ludex.describe(notation);
    const generated = await all(ludex.read(samples(notation, 3).join(`\n${about.separator}`), notation));
    for (const text of [about.example, ...generated.map((record) => record.text)]) {
      const run = (...words) => command([...words, "-n", notation, `--text=${text}`]).trimEnd();
      const [{ value }] = jsonLines(run("parse"));
      assert.deepEqual(ludex.parse(text, notation), value);
      assert.deepEqual(ludex.parse(Buffer.from(text), notation), value);
      assert.equal(ludex.format(text, notation).trimEnd(), run("fmt"));
      assert.equal(
        ludex.build(value, notation).trimEnd(),
        command(["build", "-n", notation], JSON.stringify(value)).trimEnd(),
      );
      assert.equal(
        written(() => ludex.explain(text, notation)),
        run("explain"),
      );
      assert.equal(
        written(() => ludex.draw(text, notation)),
        run("draw"),
      );
      for (const { to } of about.conversions)
        assert.equal(
          written(() => ludex.convert(text, notation, to)),
          run("convert", "--to", to),
          to,
        );
    }
  });
}

test("counting, applying and walking", () => {
  assert.deepEqual(ludex.count("1. e4 e5 2. Ke3"), { moves: 1.5, ply: 3, positions: 4 });
  refusal(() => ludex.count("1. e4 e5 2. Ke3", "movetext", { syntaxOnly: false }));
  assert.equal(ludex.apply("k2/3/2K / A/a", '["c1","c2","K",null]'), "k2/2K/3 / a/A");
  assert.equal(ludex.apply("k2/3/2K / A/a", '["8","5","K",null]', { squares: "index" }), "k2/2K/3 / a/A");
  assert.equal(refusal(() => ludex.apply("k2/3/2K / A/a", '["a1","c2","K",null]')).record.notation, "pmn");
  assert.equal(refusal(() => ludex.apply("k2", '["c1","c2","K",null]')).record.notation, "feen");
  const game = "1. e4 $1 {Good. [%clk 0:01:00]} (1. d4) e5 *";
  const [first, ...rest] = ludex.walk(game);
  assert.deepEqual(
    [first.uci, first.comment, first.nags, first.clock, first.eval],
    ["e2e4", "Good.", [1], 60, null],
  );
  assert.deepEqual(
    rest.map((move) => [move.san, move.depth, move.side]),
    [
      ["d4", 1, "first"],
      ["e5", 0, "second"],
    ],
  );
  assert.equal(ludex.walk(game, "pgn", { variations: false }).length, 2);
});

test("a move tells where it was written", () => {
  const games = {
    pgn: ["{😀} 1. e4 (1. d4) e5 *", "e4", "d4", "e5"],
    sgf: ["(;PB[😀];B[pd]C[é](;C[so]W[];B[aa])(;W[dp]))", "B[pd]", "W[]", ";W[dp]", ";B[aa]"],
    kif: [
      "1 ７六歩(77) (0:01)\n*😀\n2 ３四歩(33)\n変化：1手\n1 ２六歩(27)",
      "７六歩(77)",
      "２六歩(27)",
      "３四歩(33)",
    ],
  };
  for (const [notation, [text, ...expected]] of Object.entries(games)) {
    const written = ludex
      .walk(text, notation)
      .map(({ offset, length }) => text.slice(offset, offset + length));
    assert.deepEqual(written, expected);
  }
});

test("positions are indexes of the string", () => {
  const text = '[White "é😀漢"]\n{😀} 1. e4 e5 2. Nf5 *';
  const { diagnostic, record, message } = refusal(() => ludex.parse(text, "pgn"));
  assert.equal(text.slice(diagnostic.offset, diagnostic.offset + diagnostic.length), "Nf5");
  assert.deepEqual(
    [diagnostic.code, diagnostic.line, record.text, record.value],
    ["illegal_move", 2, text, null],
  );
  assert.match(message, /^2:17: error: .*no knight can reach f5 \[illegal_move\]/);

  const valid = text.replace("Nf5", "Nf3");
  const leaves = (node) => (node.children.length ? node.children.flatMap(leaves) : [node]);
  const spans = leaves(ludex.tree(valid, "pgn")).map(({ offset, length }) =>
    valid.slice(offset, offset + length),
  );
  assert.deepEqual(spans, ["White", "é😀漢", "{😀}", "e4", "e5", "Nf3", "*"]);
});

test("stray bytes and lone surrogates keep positions right", () => {
  const bytes = Buffer.from('[White "\x8Aa\xE9 \xC3\xA9\x80"] 1. Nf5 *', "latin1");
  for (const [text, read] of [
    [bytes, '[White "Šaé é€"] 1. Nf5 *'],
    ["{\uD800} 1. Nf5 *", "{\uFFFD} 1. Nf5 *"],
  ]) {
    const { diagnostic, record } = refusal(() => ludex.parse(text, "pgn"));
    assert.deepEqual([record.text, diagnostic.offset], [read, read.indexOf("Nf5")]);
  }
});

test("other encodings come through TextDecoder", () => {
  const names = {
    cp1251: ["d2e0ebfc", "Таль"],
    "koi8-r": ["f4c1ccd8", "Таль"],
    shift_jis: ["8948955c", "羽表"],
    gbk: ["bfc2bde09439fc36", "柯洁😀"],
    "euc-kr": ["c0ccbcbcb5b9", "이세돌"],
    big5: ["b4d1a4e2", "棋手"],
  };
  for (const [encoding, [hex, name]] of Object.entries(names)) {
    const bytes = Buffer.concat([Buffer.from('[White "'), Buffer.from(hex, "hex"), Buffer.from('"] *')]);
    assert.equal(ludex.parse(bytes, "pgn", { encoding }).tags.White, name);
    assert.equal(ludex.parse(`[White "${name}"] *`, "pgn", { encoding }).tags.White, name);
  }
  assert.throws(() => ludex.parse(Buffer.from("*"), "pgn", { encoding: "klingon" }), /no encoding "klingon"/);
});

test("options reach the library, and wrong calls say what is right", () => {
  assert.ok(ludex.isValid("1. e4", "pgn", { strict: null }));
  assert.equal(
    refusal(() => ludex.parse("1. e4", "pgn", { strict: true })).diagnostic.code,
    "missing_result",
  );
  assert.ok(!ludex.isValid("1. e4 *", "pgn", { maxRecordSize: 3 }));
  for (const text of [null, undefined, 5, ["K"]])
    assert.equal(refusal(() => ludex.parse(text, "pnn")).diagnostic.code, "invalid_type");
  assert.throws(() => ludex.parse("K", "pnm"), /notation is one of pnn, .*not "pnm"/);
  assert.throws(() => ludex.parse("K", "pnn", { stirct: true }), /no option "stirct"; there are: .*strict/);
  assert.throws(() => ludex.parse("K", "pnn", { dialect: 1999 }), /dialect takes .*, not "1999"/);
  assert.throws(() => ludex.parse("K", "pnn", { dialect: [2026] }), TypeError);
  assert.throws(() => ludex.convert("*", "pgn", "pnn"), /cannot be converted to "pnn", only to/);
  assert.throws(() => ludex.count("K", "pnn"), /the notation of a game is one of/);
  assert.throws(() => ludex.apply("", "", { squares: "hex" }), /squares is one of/);
});

test("a notation is told by a file's name, or by its text", () => {
  assert.deepEqual(ludex.detect('[Event "?"]\n\n1. e4 *'), { certain: true, candidates: ["pgn"] });
  assert.deepEqual(ludex.detect("", "a.EPD"), { certain: true, candidates: ["fen"] });
  assert.deepEqual(ludex.detect("startpos moves 7g7f", "a.sfen").candidates, ["usi"]);
  assert.equal(ludex.detect("~~~").certain, false);
});

test("deep variations make a deep tree", () => {
  let node = ludex.tree(`1. e4 ${"(1. d4 ".repeat(500)}${")".repeat(500)} *`, "pgn");
  let depth = 0;
  for (; node; depth++) node = node.children.find((child) => child.children.length);
  assert.equal(depth, 502);
});

test("nothing leaks over a million calls", async () => {
  const round = (index) => {
    for (let i = 0; i < 200; i++) {
      ludex.isValid("++K", "pnn");
      ludex.parse("2P/b", "hand");
      ludex.format("PBP/p", "hand");
      ludex.count("1. e4 e5");
      ludex.explain("K", "pnn");
    }
    ludex.isValid("{é} *", "pgn", { maxRecordSize: 100 + index });
    ludex.build([[1, 2]], "piles");
    ludex.apply("k2/3/2K / A/a", '["c1","c2","K",null]');
    ludex.tree("1. e4 *", "pgn");
    assert.throws(() => ludex.parse("1. e5 *", "pgn"));
    assert.throws(() => ludex.parse("K", "pnn", { dialect: index }));
  };
  for (let index = 0; index < 50; index++) round(index);
  const before = await memorySize();
  for (let index = 50; index < 1050; index++) round(index);
  assert.equal(await memorySize(), before);
});

test("bytes are read by the command's rule, and a default that was assumed is told", async () => {
  const game = async (label, ...name) =>
    (await all(ludex.read(Uint8Array.from([...Buffer.from(`(;${label}PB[`), ...name, 93, 41]), "sgf")))[0];
  assert.equal((await game("", 0xf6)).assumedEncoding, "Windows-1252");
  const declared = await game("CA[ISO-8859-1]", 0x80);
  assert.deepEqual([declared.value.tags.PB, declared.assumedEncoding], ["€", null]);
  const korean = await game("CA[EUC-KR]", 0x8c, 0x63);
  assert.ok(korean.value.tags.PB === "똠" || korean.diagnostics[0].code === "doubtful_encoding");
});
