#!/usr/bin/env python3
"""Make C from a notation's .re and .y files: its scanner and parser, or its syntax for `ludex grammar`."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import checks
import ebnf
import railroad
import syntax
from lemon_source import Grammar, read_grammar
from marks.shapes import Shapes
from source import MistakeError, c_string

from marks import c_grammar, c_scanner, example, parsers, reading, slips, tables

HERE = Path(__file__).resolve().parent
RE2C_FLAGS = ["-W", "-Werror", "-Wno-nondeterministic-tags", "--no-generation-date", "--no-version"]


def include_folders(rules: Path) -> list[Path]:
    """Where re2c looks for an included file, after the folder of the file that includes it."""
    return [HERE.parent / "grammar/common", rules.parent.parent]


def stop_at(mistakes: list[MistakeError]) -> None:
    if mistakes:
        sys.exit("\n".join(map(str, mistakes)))


def write_if_changed(path: Path, text: str) -> None:
    """Keeping a file's date spares the build what depends on it."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def run_lemon(lemon: str, grammar: Grammar, stem: Path) -> list[str]:
    """The C and the header. lemon reads a copy with one more line, but they name the author's file."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, stem.name + ".y")
        copy.write_text(grammar.text + "\n%token_type {lx_phrase}\n", encoding="utf-8")
        command = [lemon, f"-T{HERE / 'parser.lt'}", copy.name]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if copy.with_suffix(".out").exists():
            shutil.copy(copy.with_suffix(".out"), stem.with_suffix(".out"))
        if "parsing conflicts" in done.stderr:
            # A state that can only reduce is reported only when the tables are not compressed.
            subprocess.run([*command, "-c"], cwd=folder, capture_output=True, check=False)
            stop_at(checks.explain_conflicts(grammar, copy.with_suffix(".out").read_text(encoding="utf-8")))
        if done.returncode:
            sys.exit((done.stdout + done.stderr).replace(copy.name, str(grammar.path)).strip())
        texts = [copy.with_suffix(suffix).read_text(encoding="utf-8") for suffix in (".c", ".h")]
    return [text.replace(f'"{copy.name}"', c_string(str(grammar.path))) for text in texts]


def without_line_numbers(parser: str) -> str:
    """They would count in the text that lemon was given, which the author never sees."""
    return "".join(line for line in parser.splitlines(keepends=True) if not line.startswith("#line "))


def escaped_paths(paths: list[Path]) -> str:
    return " ".join(str(path).replace(" ", r"\ ") for path in paths)


def make_with_c(arguments: argparse.Namespace) -> None:
    """The parser of a grammar whose marks name its nodes, for C that does the rest."""
    shapes = read_marked(arguments.rules.with_suffix(".y"))
    notation, stem = shapes.notation, arguments.output / arguments.rules.stem
    kinds = c_grammar.Kinds(notation)
    grammar = parsers.as_written(notation)
    grammar.text = c_grammar.grammar(shapes, kinds)
    parser = run_lemon(arguments.lemon, grammar, Path(f"{stem}_grammar"))[0]
    write_if_changed(Path(f"{stem}_grammar.c"), c_grammar.with_authors_lines(without_line_numbers(parser)))
    write_if_changed(Path(f"{stem}_grammar.h"), c_grammar.header(notation, kinds))

    rules, output, depfile = (Path(f"{stem}_scanner{suffix}") for suffix in (".re", ".c", ".d"))
    rules.write_text(text := c_scanner.scanner(notation, kinds), encoding="utf-8")
    flags = [*RE2C_FLAGS, "-Wno-match-empty-string", "-Wno-unreachable-rules", "--depfile", str(depfile)]
    includes = [f"-I{each}" for each in (arguments.rules.parent, *include_folders(arguments.rules))]
    command = [arguments.re2c, *flags, *includes, "-o", str(output), str(rules)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        sys.exit(c_scanner.trace_back(done.stderr, rules, text).strip())
    code = output.read_text(encoding="utf-8")
    output.unlink()
    stop_at(parsers.rules_that_never_win(notation, code))
    output.write_text(c_grammar.with_authors_lines(code), encoding="utf-8")
    depends = depfile.read_text(encoding="utf-8").replace(str(rules), "").strip()
    depfile.write_text(f"{depends} {escaped_paths([*notation.files, *kinds.files])}\n", encoding="utf-8")


def make_parser(arguments: argparse.Namespace) -> None:
    rules, folder = arguments.rules, arguments.output
    if rules.with_suffix(".y").exists() and reading.is_marked(rules.with_suffix(".y")):
        make_with_c(arguments)
        return
    if rules.with_suffix(".y").exists():
        grammar = read_grammar(rules.with_suffix(".y"))
        stop_at(checks.check(grammar))
        stem = folder / f"{rules.stem}_grammar"
        for suffix, text in zip((".c", ".h"), run_lemon(arguments.lemon, grammar, stem), strict=True):
            write_if_changed(stem.with_suffix(suffix), text)
    scanner = folder / f"{rules.stem}_scanner.c"
    flags = [*RE2C_FLAGS, *(f"-I{each}" for each in include_folders(rules))]
    command = [arguments.re2c, *flags, "--depfile", scanner.with_suffix(".d"), "-o", scanner, rules]
    sys.exit(subprocess.run(command, check=False).returncode)


def read_marked(path: Path) -> Shapes:
    shapes = Shapes(reading.read_files(path))
    stop_at(slips.find(shapes))
    return shapes


def scan_marked(re2c: str, notation: reading.Notation, folder: Path) -> str:
    rules = folder / "rules.re"
    rules.write_text(parsers.scanner(notation), encoding="utf-8")
    flags = [flag for flag in RE2C_FLAGS if flag != "-Werror"]
    command = [re2c, *flags, "--no-debug-info", f"-I{include_folders(rules)[0]}", str(rules)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    stop_at(parsers.explain_re2c(notation, done.stderr))
    if done.returncode:
        raise MistakeError(notation.files[0], 1, "re2c refuses these rules", *done.stderr.splitlines())
    stop_at(parsers.rules_that_never_win(notation, done.stdout))
    return done.stdout


def make_marked(arguments: argparse.Namespace) -> None:
    """All of the notation goes into one C file."""
    shapes, output = read_marked(arguments.grammar), arguments.output
    notation = shapes.notation
    if notation.mark("with"):
        raise notation.marks["with"][1].mistake(
            "a notation with C of its own needs a meson.build that lists it"
        )
    if arguments.with_rules and not notation.mark("game"):
        raise notation.marks["notation"][1].mistake(f"only a game can have the rules of {notation.name}.c")
    with tempfile.TemporaryDirectory() as folder:
        scanner = scan_marked(arguments.re2c, notation, Path(folder))
        grammar = parsers.as_written(notation)
        grammar.text = parsers.grammar(shapes)
        parser = run_lemon(arguments.lemon, grammar, Path(folder, "grammar"))[0]
    parts = [
        without_line_numbers(parser),
        scanner,
        tables.descriptor(shapes, arguments.with_rules),
    ]
    if arguments.listed:
        parts.append(
            f"const ludex_notation *const lx_added_notations[] = {{&{notation.name}_notation, NULL}};\n"
        )
    output.write_text("\n".join(parts), encoding="utf-8")
    output.with_suffix(".d").write_text(f"{output}: {escaped_paths(notation.files)}\n", encoding="utf-8")


def try_example(arguments: argparse.Namespace) -> None:
    example.check(str(arguments.ludex.resolve()), read_marked(arguments.grammar).notation)
    arguments.output.touch()


def make_syntaxes(arguments: argparse.Namespace) -> None:
    lines = [
        '#pragma GCC diagnostic ignored "-Woverlength-strings"',
        f"const char *const {arguments.array}[][3] = {{",
    ]
    for name, _, path in (each.partition("=") for each in arguments.notations):
        sections = syntax.derive(name, syntax.read_any(Path(path), include_folders(Path(path))))
        texts = (
            name,
            "\n".join(map(ebnf.write, filter(None, sections))),
            railroad.draw(name, sections[0] | sections[1]),
        )
        lines.append("{" + ",\n".join(map(c_string, texts)) + "},")
    write_if_changed(arguments.output, "\n".join([*lines, "{0},", "};", ""]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser(
        "parser", help="write NAME_scanner.c, and NAME_grammar.c and .h from NAME.y"
    )
    command.set_defaults(make=make_parser)
    command.add_argument("--re2c", default="re2c")
    command.add_argument("--lemon", default="lemon")
    command.add_argument("--output", type=Path, required=True, metavar="FOLDER")
    command.add_argument("rules", type=Path, metavar="NAME.re")
    command = commands.add_parser("marked", help="write the whole notation that NAME.re and NAME.y mark")
    command.set_defaults(make=make_marked)
    command.add_argument("--re2c", default="re2c")
    command.add_argument("--lemon", default="lemon")
    command.add_argument("--with-rules", action="store_true", help="a C file defines NAME_rules")
    command.add_argument("--listed", action="store_true", help="make it the one notation that a project adds")
    command.add_argument("--output", type=Path, required=True, metavar="FILE")
    command.add_argument("grammar", type=Path, metavar="NAME.y")
    command = commands.add_parser("example", help="try a marked notation's example with the built command")
    command.set_defaults(make=try_example)
    command.add_argument("--output", type=Path, required=True, metavar="STAMP")
    command.add_argument("ludex", type=Path)
    command.add_argument("grammar", type=Path, metavar="NAME.y")
    command = commands.add_parser("syntaxes", help="write the table that `ludex grammar` prints from")
    command.set_defaults(make=make_syntaxes)
    command.add_argument("--array", default="cli_added_syntaxes", help="the table's name in C")
    command.add_argument("--output", type=Path, required=True, metavar="FILE")
    command.add_argument("notations", nargs="*", metavar="NAME=FILE.y")
    arguments = parser.parse_args()
    try:
        arguments.make(arguments)
    except (MistakeError, OSError) as mistake:
        sys.exit(str(mistake))


if __name__ == "__main__":
    main()
