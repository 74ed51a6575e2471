"""The command between other programs, and at a terminal."""

import fcntl
import gzip
import os
import pty
import select
import subprocess
import zlib

import pytest

# Only a test that fails waits this long.
PATIENCE = 30
GAME = b'[Event "A"]\n\n1. e4 e5 1-0\n\n'


def start(ludex, *arguments):
    return subprocess.Popen(
        [ludex.path, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    )


def answer(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], "the command is still waiting"
    return process.stdout.readline()


@pytest.mark.parametrize(
    "words, record, line",
    [
        ("fmt -n hand", b"PP/\n", b"2P/\n"),
        ("fmt -n pmn", b'["a", "b", "K", null]\n', b'["a","b","K",null]\n'),
        ("convert --to uci", GAME, b"e2e4 e7e5\n"),
        ("convert --to uci -n pgn", b"1. e4 *\n", b"e2e4\n"),
        ("convert --to uci -n movetext", b"1. e4 *\n", b"e2e4\n"),
        ("table --no-header --columns Event --encoding cp1251", GAME, b"A\n"),
    ],
)
def test_each_record_is_answered_when_it_is_whole(ludex, words, record, line):
    with start(ludex, *words.split()) as process:
        for _ in range(3):
            process.stdin.write(record)
            assert answer(process) == line


def test_threads_answer_the_last_record_before_a_pause(ludex):
    with start(ludex, "filter", "--tag", "Event=B", "-j", "3", "--piece-size", "4K") as process:
        process.stdin.write(GAME * 20000 + GAME.replace(b"A", b"B"))
        assert answer(process) == b'[Event "B"]\n'


def flushed(data):
    packer = zlib.compressobj(wbits=31)
    return packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, flushed])
@pytest.mark.parametrize("before", [0, 20000])
def test_a_limit_ends_the_run_while_the_pipe_is_open(ludex, pack, before):
    with start(ludex, "filter", "--tag", "Event=B", "--limit", "1", "-j", "2") as process:
        process.stdin.write(pack(GAME * before + GAME.replace(b"A", b"B")))
        assert process.wait(PATIENCE) == 0
        assert process.stdout.read() == GAME.replace(b"A", b"B")


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_stream_that_does_not_block_loses_nothing(ludex, tmp_path, stream):
    path = tmp_path / "many.hand"
    path.write_text("PP/\n1P/\n" * 5000)
    reading, writing = os.pipe()
    fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, 4096)
    os.set_blocking(writing, False)
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, stream: writing}
    with subprocess.Popen([ludex.path, "explain", path], **streams), os.fdopen(reading, "rb", 0) as pipe:
        os.close(writing)
        arrived = b"".join(iter(lambda: pipe.read(100), b""))
    assert arrived == getattr(ludex.run("explain", path, status=1), stream)


def test_an_input_that_does_not_block_is_waited_for(ludex):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    with subprocess.Popen(
        [ludex.path, "fmt", "-n", "hand"], stdin=reading, stdout=subprocess.PIPE
    ) as process:
        for _ in range(2):
            os.write(writing, b"PP/\n")
            assert answer(process) == b"2P/\n"
        os.close(writing)
    os.close(reading)
    assert process.returncode == 0


@pytest.mark.parametrize("words", ["fmt", "filter", "parse", "parse --tree", "table", "table --format jsonl"])
def test_control_characters_never_reach_a_terminal(ludex, words):
    game = b'[White "\x1b]0;x\x07 \xc2\x9b \x7f \xe2\x80\xae \xd0\x9b"]\n\n1. e4 {\x1b[2J \x9b} *\n'
    screen, terminal = pty.openpty()
    subprocess.run([ludex.path, *words.split()], input=game, stdout=terminal, stderr=terminal, check=True)
    os.write(terminal, b"the end")
    arrived = b""
    while not arrived.endswith(b"the end"):
        arrived += os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    shown = arrived.decode()
    assert "\u041b" in shown and not set(shown) & set("\x1b\x07\x9b\x7f\u202e")
