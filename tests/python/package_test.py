"""The installed package: it is whole, it works, and its public surface only grows."""

import ast
import importlib.metadata
import subprocess
import sys
from pathlib import Path

import ludex
from conftest import ROOT, Command

PACKAGE = Path(ludex.__file__).parent


def test_it_is_installed_outside_the_checkout_with_its_types():
    assert ROOT not in PACKAGE.parents
    for source in (ROOT / "bindings/python/ludex").glob("*.*"):
        assert (PACKAGE / source.name).read_bytes() == source.read_bytes()


def test_it_has_the_version_of_the_command():
    assert Command()("--version").split() == ["ludex", ludex.__version__]
    assert importlib.metadata.version("ludex") == ludex.__version__


def test_it_needs_no_other_package():
    assert all("extra ==" in requirement for requirement in importlib.metadata.requires("ludex"))
    program = "import ludex, sys; print([row['ply'] for row in ludex.table(sys.argv[1])])"
    without_packages = [sys.executable, "-S", "-c", program, ROOT / "examples/games.pgn"]
    assert subprocess.check_output(without_packages, text=True) == "[33, 45, 4]\n"


def widenings(annotation):
    """A parameter that also takes file objects keeps the promise of the types before them."""
    yield ast.unparse(annotation)
    if isinstance(annotation, ast.BinOp) and "Readable" in ast.unparse(annotation.right):
        yield from widenings(annotation.left)


def promises_of_function(name, node):
    """A line for each parameter, so that a new one only adds a line."""
    arguments = node.args
    positional = [each for each in arguments.posonlyargs + arguments.args if each.arg != "self"]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    parameters = [(f"#{at + 1}", each, defaults[at]) for at, each in enumerate(positional)]
    parameters += [("*", *pair) for pair in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)]
    parameters += [("**", arguments.kwarg, None)] if arguments.kwarg else []
    required = [each.arg for place, each, default in parameters if not default and place != "**"]
    is_property = any("property" in ast.unparse(each) for each in node.decorator_list)
    call = "" if is_property else f"({', '.join(required)})"
    yield f"{name}{call} -> {ast.unparse(node.returns)}"
    for place, each, default in parameters:
        for kinds in widenings(each.annotation):
            yield f"{name} {place} {each.arg}: {kinds}" + (f" = {ast.unparse(default)}" if default else "")


def promises(name, node, definitions):
    if isinstance(node, ast.FunctionDef):
        yield from promises_of_function(name, node)
    elif isinstance(node, ast.AnnAssign):
        yield f"{name}: {ast.unparse(node.annotation)}"
    else:
        for base in map(ast.unparse, node.bases):
            private = base.startswith("_")
            base = base.split("[")[0] if private else base
            yield from promises(name, definitions[base], definitions) if private else [f"{name} is a {base}"]
        for member in node.body:
            word = member.target.id if isinstance(member, ast.AnnAssign) else getattr(member, "name", "_")
            # Callers get these objects, and never make them.
            if not word.startswith("_") or (word.endswith("__") and word != "__init__"):
                yield from promises(f"{name}.{word}", member, definitions)


def surface():
    """Read from the source, so that ludex.dask needs no Dask here."""
    nodes = [node for path in PACKAGE.glob("*.py") for node in ast.parse(path.read_bytes()).body]
    definitions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    stubs = ast.parse((PACKAGE / "_native.pyi").read_bytes()).body
    definitions |= {f"_native.{node.name}": node for node in stubs if isinstance(node, ast.ClassDef)}
    for name in [*ludex.__all__, "dask.read_pgn"]:
        # A function with overloads has several definitions.
        for node in nodes:
            if getattr(node, "name", None) == name.split(".")[-1]:
                yield from promises(name, node, definitions)


def test_the_public_surface_only_grows():
    promised, present = set(Path(__file__).with_name("surface.txt").read_text().splitlines()), set(surface())
    assert not promised - present, "callers rely on these: keep them"
    assert not present - promised, "these become promises: add them to surface.txt"
