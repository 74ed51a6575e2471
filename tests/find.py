#!/usr/bin/env python3
"""List test files for meson, which has no wildcards. A page counts only if it has a console block."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

for pattern in sys.argv[1:]:
    for path in sorted(HERE.glob(pattern)):
        if path.suffix != ".md" or "```console" in path.read_text(encoding="utf-8"):
            print(path.relative_to(HERE))
