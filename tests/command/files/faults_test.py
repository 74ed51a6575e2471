"""Failures of the world around the command: it says so, and destroys nothing."""

import os
import pty
import resource
import signal
import subprocess
import time

import pytest
from conftest import ROOT, capped

GAMES = (ROOT / "examples/games.pgn").read_bytes()
BAD_GAME = b'[Event "bad"]\n\n1. e5 *\n\n'


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.pgn"
    path.write_text("precious")
    return path


def is_untouched(old):
    return old.read_text() == "precious" and [path.name for path in old.parent.iterdir()] == [old.name]


@pytest.mark.parametrize("command", ["check", "count", "parse", "fmt", "explain", "notations", "--help"])
def test_a_full_disk(ludex, command):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run(
            [ludex.path, command], input=GAMES, stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert done.returncode == 2
    assert b"No space left" in done.stderr


def test_a_missing_file_or_a_folder_does_not_stop_the_others(ludex, tmp_path):
    done = ludex.run("check", tmp_path / "none.pgn", tmp_path, ROOT / "examples/games.pgn", status=2)
    assert "none.pgn: No such file" in done.err and "nothing to read" in done.err
    assert done.out.startswith("3 records: 3 valid")


def test_a_read_error(ludex, old):
    done = ludex.run("fmt", "-n", "pgn", "/proc/self/mem", "-o", old, status=2)
    assert "Input/output error" in done.err
    assert is_untouched(old)


def test_a_closed_pipe(ludex, tmp_path):
    path = tmp_path / "many.pgn"
    path.write_bytes(GAMES * 3000)
    with subprocess.Popen(
        [ludex.path, "parse", path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 2


def test_a_failed_write_leaves_the_old_file(ludex, old):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert (
        "File too large"
        in ludex.run("fmt", "-o", old, stdin=GAMES * 10, status=2, preexec_fn=limit_files).err
    )
    assert is_untouched(old)


@pytest.mark.skipif(
    bool(os.environ.get("LUDEX_SANITIZED")), reason="a sanitizer cannot run under a memory cap"
)
def test_running_out_of_memory(ludex, old):
    done = ludex.run("fmt", "-o", old, stdin=GAMES + b"1. e4 {" + b"x" * 40_000_000, status=2, **capped(20))
    assert "out of memory" in done.err
    assert is_untouched(old)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_kill_leaves_the_old_file(ludex, old, number):
    def allow_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [ludex.path, "fmt", "-o", old], stdin=subprocess.PIPE, preexec_fn=allow_interrupts
    ) as process:
        process.stdin.write(GAMES * 2000)
        process.stdin.flush()
        process.send_signal(number)
        assert process.wait() == -number
    assert is_untouched(old)


def test_a_signal_removes_the_hidden_files_of_a_split(ludex, old):
    command = [ludex.path, "filter", "-n", "pgn", "--split", old.parent / "{result}.pgn"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        process.stdin.write(GAMES * 2000)
        process.stdin.flush()
        for _ in range(10_000):
            if len(list(old.parent.glob(".ludex-*/*/*.pgn"))) == 2:
                break
            process.stdin.write(GAMES * 100)
        assert len(list(old.parent.iterdir())) == 2
        process.terminate()
        assert process.wait() == -signal.SIGTERM
    assert list(old.parent.iterdir()) == [old]


def test_formatting_in_place_keeps_the_mode_and_the_link(ludex, tmp_path):
    path, link = tmp_path / "a.hand", tmp_path / "link.hand"
    path.write_text("PP/\n")
    path.chmod(0o640)
    link.symlink_to(path)
    ludex("fmt", path, "-o", link)
    assert (path.read_text(), path.stat().st_mode & 0o777, link.is_symlink()) == ("2P/\n", 0o640, True)


def test_formatting_in_place_never_loses_a_bad_record(ludex, tmp_path):
    path, rejects = tmp_path / "games.pgn", tmp_path / "bad.pgn"
    path.write_bytes(GAMES + BAD_GAME)
    assert "unchanged" in ludex.run("fmt", path, "-o", path, status=1).err
    assert path.read_bytes() == GAMES + BAD_GAME
    ludex.run("fmt", path, "-o", path, "--rejects", "/dev/full", status=2)
    assert path.read_bytes() == GAMES + BAD_GAME
    ludex.run("fmt", path, "-o", path, "--rejects", rejects, status=1)
    assert (path.read_bytes(), rejects.read_bytes()) == (GAMES, BAD_GAME)


@pytest.mark.parametrize(
    "words", ["check -o", "parse -o", "convert --to uci -o", "fmt --rejects", "fmt --range 0:9 -o"]
)
def test_nothing_else_may_replace_an_input(ludex, tmp_path, words):
    path = tmp_path / "games.pgn"
    path.write_bytes(GAMES)
    assert "would destroy it" in ludex.run(*words.split(), tmp_path / "." / path.name, path, status=2).err
    assert path.read_bytes() == GAMES


def test_input_cannot_steer_the_terminal(ludex, tmp_path):
    steering = "\x1b[2J\x07\x9b\u202e"
    for name in ludex.notations():
        path = tmp_path / f"{steering}.{name}"
        path.write_text(f'[White "{steering}"]\n1. e4 {steering}\n' if name == "pgn" else f"{steering}\n")
        assert not set(ludex.run("check", path, status=1).err) & set("\x1b\x07\x9b")
    assert not set(ludex("explain", "-e", f'[White "{steering}"] 1. e4 *')) & set("\x1b\x07\x9b\u202e")


def on_a_terminal(ludex, feed, environment):
    """What `check` shows on standard error."""
    screen, terminal = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    arguments = [ludex.path, "check", "-j", "1"]
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=terminal, env=environment
    ) as process:
        feed(process.stdin)
    # A terminal hands its text on in parts, so a mark tells where it ends.
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(screen, 1 << 16)
    shown = shown[:-1]
    os.close(screen)
    os.close(terminal)
    return shown


def test_colour_is_for_terminals(ludex):
    assert b"\x1b[1;31merror:" in on_a_terminal(ludex, lambda pipe: pipe.write(BAD_GAME), {})
    assert b"\x1b" not in on_a_terminal(ludex, lambda pipe: pipe.write(BAD_GAME), {"NO_COLOR": "1"})


def test_a_long_run_shows_its_progress_and_then_clears_it(ludex):
    def feed_slowly(pipe):
        pipe.write(GAMES * 1000)
        time.sleep(1.2)
        pipe.write(GAMES * 1000)

    shown = on_a_terminal(ludex, feed_slowly, {})
    assert b" records, " in shown and b" MB/s" in shown and shown.endswith(b"\r\x1b[K")


def test_a_file_cut_at_any_byte_keeps_the_games_before_the_cut(ludex, tmp_path):
    whole = [record["value"] for record in ludex.json("parse", stdin=GAMES)]
    paths = [tmp_path / f"{length}.pgn" for length in range(len(GAMES))]
    for length, path in enumerate(paths):
        path.write_bytes(GAMES[:length])
    files = [[]]
    for record in ludex.json("parse", *paths, status=1):
        files += [[]] if record["record"] == 1 else []
        files[-1].append(record)
    for length, records in enumerate(files[1:], 1):
        finished = GAMES[:length].count(b" 1-0") + GAMES[:length].count(b" 0-1")
        assert [record["value"] for record in records[:finished]] == whole[:finished]
        assert len(records) <= finished + 1
        assert all(record["diagnostics"] for record in records[finished:]), "a cut is never silent"
    assert len(files) == len(GAMES)
