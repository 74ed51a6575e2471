"""The `ludex` fixture: runs the command that the environment variable LUDEX names."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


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

    def json(self, *arguments, **options):
        """The JSON lines that it prints."""
        return [json.loads(line) for line in self(*arguments, **options).split("\n") if line]


@pytest.fixture(scope="session")
def ludex():
    return Command()
