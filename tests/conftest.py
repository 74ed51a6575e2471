"""What the pytest tests share, above all the `ludex` fixture: the command that the variable LUDEX names."""

import json
import os
import resource
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
ONLY_READ = {"gib"}


class Command:
    path = str(Path(os.environ.get("LUDEX", ROOT / "build/ludex")).resolve())

    def run(self, *arguments, stdin=b"", status=0, **options):
        """The finished process, with `out` and `err` as text. `status` may be several, or None for any."""
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        words = [self.path, *map(str, arguments)]
        done = subprocess.run(words, input=stdin, capture_output=True, check=False, **options)
        done.out, done.err = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
        allowed = (status,) if isinstance(status, int) else status or (0, 1, 2)
        assert done.returncode in allowed, done.err[:2000]
        return done

    def __call__(self, *arguments, **options):
        """What it prints, which must be UTF-8."""
        return self.run(*arguments, **options).stdout.decode()

    def notations(self):
        return [line.split()[0] for line in self("notations").splitlines()]

    def written_notations(self):
        return [name for name in self.notations() if name not in ONLY_READ]

    def json(self, *arguments, **options):
        """The JSON lines that it prints."""
        return [json.loads(line) for line in self(*arguments, **options).split("\n") if line]


def require(condition, what):
    """Skips a test for want of something optional; but CI, which has everything, skips nothing."""
    if condition:
        return
    if os.environ.get("LUDEX_NO_SKIPS"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


def capped(mebibytes, seconds=60):
    """Options for `run` that cap the command's memory and CPU time. A sanitizer needs memory of its own."""

    def set_limits():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        if not os.environ.get("LUDEX_SANITIZED"):
            resource.setrlimit(resource.RLIMIT_DATA, (mebibytes << 20, mebibytes << 20))

    return {"preexec_fn": set_limits}


def cases(name):
    return [json.loads(line) for line in (ROOT / f"tests/conformance/{name}.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="session")
def ludex():
    return Command()
