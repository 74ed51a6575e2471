"""No output destroys data, whatever its name and whatever the streams are."""

import gzip
import os
import struct
import subprocess

import pytest

GOOD, BAD = "1. e4 *\n\n", "1. e5 *\n"


@pytest.fixture
def shell(ludex, tmp_path):
    (tmp_path / "a.pgn").write_text(GOOD + BAD)

    def run(script):
        words = ["bash", "-c", f'ludex() {{ "$0" "$@"; }}; {script}', ludex.path]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@pytest.mark.parametrize("closing", ["2>&-", "2>&- >&-", "<&- 2>&- >&-"])
def test_a_closed_stream_is_not_confused_with_a_file(shell, tmp_path, closing):
    assert shell(f"ludex convert --to uci a.pgn -o out --rejects bad {closing}").returncode == 1
    assert ((tmp_path / "out").read_text(), (tmp_path / "bad").read_text()) == ("e2e4\n", BAD)


def test_a_closed_standard_output_is_a_failure(shell):
    assert shell("ludex fmt -n hand -e PP/ >&-").returncode == 2


@pytest.mark.parametrize(
    "name, stream",
    [("/dev/stderr", 2), ("/dev/stdout", 1), ("/dev/fd/7", 7), ("/proc/self/fd/7", 7), ("link", 7)],
)
def test_a_descriptor_is_written_through(shell, tmp_path, name, stream):
    shell(f"ln -s /dev/fd/7 link; echo kept > log; ludex fmt -n hand -e PP/ -o {name} {stream}>> log")
    assert (tmp_path / "log").read_text() == "kept\n2P/\n"


@pytest.mark.parametrize(
    "words",
    [
        "fmt a.pgn -o new --rejects ./new",
        "fmt a.pgn -o new --rejects here/new",
        "fmt a.pgn -o dangling --rejects new",
        "fmt a.pgn --rejects out > out",
        "fmt a.pgn >> a.pgn",
        "filter < a.pgn >> here/a.pgn",
        "fmt a.pgn -o /dev/fd/3 3>> a.pgn",
        "check a.pgn --rejects /dev/stdout >> a.pgn",
        "draw -n piles -e 1-2 --puzzle a.pgn -o a.pgn",
    ],
)
def test_outputs_that_would_destroy_something_are_refused(shell, tmp_path, words):
    done = shell(f"ln -s . here; ln -s new dangling; ludex {words}")
    assert done.returncode == 2 and ("same file" in done.stderr or "would destroy" in done.stderr)
    assert (tmp_path / "a.pgn").read_text() == GOOD + BAD and not (tmp_path / "new").exists()


def test_a_chain_of_links_to_a_new_file_is_followed(shell, tmp_path):
    shell("mkdir in; ln -s ../real in/second; ln -s in/second first; ludex fmt -n hand -e PP/ -o first")
    assert (tmp_path / "real").read_text() == "2P/\n" and (tmp_path / "first").is_symlink()
    assert "links" in shell("ln -s loop loop; ludex fmt -n hand -e PP/ -o loop").stderr


@pytest.mark.parametrize("name, unpack", [("bad.pgn", bytes), ("bad.pgn.gz", gzip.decompress)])
def test_rewriting_in_place_adds_to_the_rejects(shell, tmp_path, name, unpack):
    rewrite = f"ludex fmt a.pgn -o a.pgn --rejects {name}"
    shell(f"{rewrite}; {rewrite}; echo '1. d5 *' >> a.pgn; {rewrite}")
    assert unpack((tmp_path / name).read_bytes()).split() == b"1. e5 * 1. d5 *".split()


@pytest.mark.parametrize(
    "first", ['[White "A"]\n\n1. e4 e5 2. Ke3', "1. e5 {open", '[White "A"]\n[FEN "8"]', "1. e5 ("]
)
@pytest.mark.parametrize("second", ["d4 d5 Kd3 {x} 1-0", '[Black "B"]\n\n1. e5 *'])
def test_rejects_read_back_as_the_same_records(ludex, tmp_path, first, second):
    paths = [tmp_path / name for name in ("a.pgn", "b.pgn", "bad.pgn", "again.pgn")]
    paths[0].write_text(first)
    paths[1].write_text(second)
    ludex("check", *paths[:2], "--rejects", paths[2], status=1)
    assert ludex.json("check", "--json", paths[2], "--rejects", paths[3], status=1)[0]["records"] == 2
    assert paths[3].read_text().startswith(first) and paths[3].read_text().rstrip().endswith(second)


def access_list(user):
    """As Linux stores it: the owner, one more user, the group, the mask and the others."""
    entries = [(1, 6, -1), (2, 6, user), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)


def test_attributes_and_access_lists_are_kept_and_none_is_gained(ludex, tmp_path):
    listed, bare = tmp_path / "listed.hand", tmp_path / "bare.hand"
    listed.write_text("PP/\n")
    bare.write_text("PP/\n")
    try:
        os.setxattr(listed, "user.origin", b"club")
        os.setxattr(listed, "system.posix_acl_access", access_list(1234))
        os.setxattr(tmp_path, "system.posix_acl_default", access_list(4321))
    except OSError:
        pytest.skip("the file system has no extended attributes")
    for path in (listed, bare):
        before = {name: os.getxattr(path, name) for name in os.listxattr(path)}, path.stat().st_mode
        ludex("fmt", path, "-o", path)
        assert ({name: os.getxattr(path, name) for name in os.listxattr(path)}, path.stat().st_mode) == before
        assert path.read_text() == "2P/\n"


def test_a_file_that_is_a_mount_point_is_written_but_not_rewritten(ludex, tmp_path):
    def with_mount(command):
        script = f"mount --bind a.hand b.hand && {command}"
        words = ["unshare", "-rm", "sh", "-c", script, ludex.path]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)

    for name in "abc":
        (tmp_path / f"{name}.hand").write_text("PP/\n")
    if with_mount("true").returncode:
        pytest.skip("this system lets no test mount a file")
    assert "mount point" in with_mount('"$0" fmt b.hand -o b.hand').stderr
    assert (tmp_path / "a.hand").read_text() == "PP/\n"
    assert with_mount('"$0" fmt c.hand -o b.hand').returncode == 0
    assert (tmp_path / "a.hand").read_text() == "2P/\n"
    assert len(list(tmp_path.iterdir())) == 3
