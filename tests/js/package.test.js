// The installed package: it is whole, it works, and its public surface only grows.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as ludex from "ludex";
import { command, ENTRY, ROOT, tool } from "./support.js";

const manifest = JSON.parse(readFileSync(new URL(import.meta.resolve("ludex/package.json"))));

test("it has the version and the notations of the command", () => {
  assert.equal(command(["--version"]), `ludex ${ludex.version}\n`);
  assert.equal(manifest.version, ludex.version);
  assert.deepEqual(ludex.notations(), command(["notations"]).match(/^\S+/gm));
  for (const name of ludex.notations()) assert.ok(ludex.isValid(ludex.describe(name).example, name), name);
});

test("it needs no other package, and its lock file names no registry", () => {
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /ependencies/.test(key)),
    ["devDependencies"],
  );
  assert.doesNotMatch(readFileSync(`${ROOT}/package-lock.json`, "utf8"), /"resolved"/);
});

const ts = tool("typescript");
const SURFACE = `${ROOT}/tests/js/surface.txt`;
const promises = () => readFileSync(SURFACE, "utf8").split("\n").filter(Boolean);

/** A line for each export, parameter and member, as the installed types have them. */
function* surface(program, entry) {
  const checker = program.getTypeChecker();
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(entry))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const [declaration] = symbol.declarations;
    yield symbol.name;
    if (ts.isFunctionDeclaration(declaration)) {
      yield `${symbol.name} returns ${declaration.type.getText()}`;
      for (const [index, { type, questionToken }] of declaration.parameters.entries())
        yield `${symbol.name} parameter ${index + 1}${questionToken ? "?" : ""}: ${type.getText()}`;
    } else if (ts.isTypeAliasDeclaration(declaration)) {
      for (const type of declaration.type.types ?? []) yield `${symbol.name} admits ${type.getText()}`;
    }
    for (const { name, type, initializer, questionToken } of declaration.members ?? []) {
      if (name && (type ?? initializer) && !ts.isPrivateIdentifier(name))
        yield `${symbol.name}.${name.getText()}${questionToken ? "?" : ""}: ${(type ?? initializer).getText()}`;
    }
  }
}

test("its types stand alone, and its public surface only grows", () => {
  const types = ENTRY.replace(/\.js$/, ".d.ts");
  const options = { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts"], types: [] };
  const program = ts.createProgram([types], options);
  assert.deepEqual(
    ts.getPreEmitDiagnostics(program).map((found) => found.messageText),
    [],
  );

  const present = [...surface(program, program.getSourceFile(types))].map((line) =>
    line.replace(/\s+/g, " "),
  );
  if (process.env.LUDEX_PROMISE)
    appendFileSync(
      SURFACE,
      present
        .filter((line) => !promises().includes(line))
        .map((line) => `${line}\n`)
        .join(""),
    );
  const promised = promises();
  const lacking = (lines, others) => lines.filter((line) => !others.includes(line)).join("\n");
  assert.equal(lacking(promised, present), "", "callers rely on these: keep them");
  assert.equal(lacking(present, promised), "", "these become promises: run with LUDEX_PROMISE=1");
  assert.equal(lacking(Object.keys(ludex), present), "");
});
