"""What the embedding tests share: tools, and a copy of the project outside the checkout."""

import os
import re
import shutil
import subprocess

from conftest import ROOT, require

EXAMPLES = ROOT / "examples"
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]

# The flags of the build under test, such as a sanitizer's, are not a stranger's.
NOT_INHERITED = ("CC", "CFLAGS", "LDFLAGS", "DESTDIR", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")


def need(*tools):
    for tool in tools:
        require(shutil.which(tool), tool)


def run(*words, status=0, cwd=None, **variables):
    """What a program prints on both streams. Further keywords are environment variables."""
    # A program of ours that is missing is a failure, not a reason to skip.
    if "/" not in str(words[0]):
        need(words[0])
    environment = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
    done = subprocess.run(
        list(map(str, words)),
        cwd=cwd,
        env=environment | {name: str(value) for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == status, done.stdout[-4000:]
    return done.stdout


def repository(folder):
    """A git repository of the working tree as it stands, committed or not."""
    run("git", "init", "-q", "--initial-branch=main", folder)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    run(*git, f"--git-dir={folder}/.git", f"--work-tree={ROOT}", "add", "-A", cwd=ROOT)
    run(*git, "commit", "-qm", "Snapshot", cwd=folder)
    run(*git, "reset", "-q", "--hard", cwd=folder)
    return folder


def configure(source, build, *options, **variables):
    return run("meson", "setup", build, source, "-Doptimization=0", "-Dwerror=true", *options, **variables)


def defined_symbols(path, *options):
    lines = run("nm", "--defined-only", "--extern-only", *options, path).splitlines()
    return {fields[2] for fields in map(str.split, lines) if len(fields) == 3}


def needed_libraries(path):
    return set(re.findall(r"\(NEEDED\).*\[(.*)\]", run("readelf", "-d", path)))


def public_functions():
    """Those of libludex, and those of libludex-io."""
    header = (ROOT / "src/include/ludex.h").read_text()
    names = set(re.findall(r"^LUDEX_API [^(;]*\b(ludex_\w+)\(", header, re.MULTILINE))
    io_sources = "".join(
        path.read_text() for path in [*ROOT.glob("src/io/**/*.c"), *ROOT.glob("src/system/*/*.c")]
    )
    in_io = names & set(re.findall(r"^\w.*\b(ludex_\w+)\(", io_sources, re.MULTILINE))
    return names - in_io, in_io


def notations_with_needs():
    """Each notation, with the set of notations that a build of it alone should hold."""
    files = {path.parent.name: path.read_text() for path in sorted(ROOT.glob("src/notations/*/meson.build"))}
    lists = {name: text for name, text in files.items() if "notation = {" in text}
    modules = re.findall(
        r"modules \+= \{'(\w+)':(.*?)\}\}", (ROOT / "src/meson.build").read_text(), re.DOTALL
    )
    parts = lists | dict(modules)

    def closure(name):
        needs = re.findall(r"'(\w+)'", re.search(r"'needs': \[(.*?)\]", parts[name], re.DOTALL)[1])
        return ({name} & set(lists)).union(*map(closure, needs))

    return {name: closure(name) for name in lists}


def sample_records(command):
    lines = run(command, "notations").splitlines()
    return {line.split()[0]: line.split(", such as ", 1)[1] for line in lines}


def assert_embed_works(program, folder, **variables):
    """The main job: count a file's games, and find the illegal move."""
    games = folder / "games.pgn"
    games.write_text((EXAMPLES / "games.pgn").read_text() + '[Event "?"]\n\n1. e4 e5 2. Ke3 *\n')
    printed = run(program, "pgn", games, status=1, **variables)
    assert "Ke3" in printed
    assert printed.endswith("\n4 records, 1 invalid\n")


def block(page, section, language):
    """The first block of code in that language under a heading of a page of the manual."""
    text = (ROOT / f"docs/{page}.md").read_text().split(f"# {section}\n")[1].split("\n##")[0]
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def write_first_program(folder):
    (folder / "app.c").write_text(block("embedding", "A first program", "c"))


def assert_first_program_works(program):
    error, summary = run(program).splitlines()
    assert "Ke3" in error
    assert summary == "2 games, 1 invalid"
