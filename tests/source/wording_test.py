"""The library's messages suit every caller. Only the command knows flags."""

import re

from conftest import ROOT


def test_the_library_names_no_flag():
    # The meanings in codes.h are for the manual.
    sources = [
        path
        for top in ("src", "grammar")
        for pattern in ("*.c", "*.h", "*.re", "*.y")
        for path in (ROOT / top).rglob(pattern)
        if ROOT / "src/cli" not in path.parents and path.name != "codes.h"
    ]
    strings = [
        (path.name, string) for path in sources for string in re.findall(r'"([^"\n]*)"', path.read_text())
    ]
    assert any("the option `" in string for _, string in strings)
    assert not [(name, string) for name, string in strings if re.search(r"(^| )--[a-z]{2}", string)]
