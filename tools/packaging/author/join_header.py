"""Join ludex_author.h and its parts into the one header that is installed."""

import re
import sys
from pathlib import Path

PART = re.compile(r'^#include "(author/\w+\.h)"\n', re.MULTILINE)
GUARD = re.compile(r"^#ifndef \w+_H\n#define \w+_H\n(.*)#endif\n\Z", re.MULTILINE | re.DOTALL)


def expand(text: str, folder: Path, seen: set[str]) -> str:
    """Each part comes once, after those that it includes."""

    def paste(include: re.Match[str]) -> str:
        if include[1] in seen:
            return ""
        seen.add(include[1])
        part = GUARD.sub(r"\1", (folder / include[1]).read_text(encoding="utf-8"))
        needed = "".join(map(paste, PART.finditer(part)))
        return f"{needed}\n{PART.sub('', part)}"

    return PART.sub(paste, text)


def main() -> None:
    header, output = map(Path, sys.argv[1:3])
    parts: set[str] = set()
    joined = expand(header.read_text(encoding="utf-8"), header.parent, parts)
    output.write_text(re.sub(r"\n{3,}", "\n\n", joined), encoding="utf-8")
    depends = " ".join(str(header.parent / part).replace(" ", r"\ ") for part in sorted(parts))
    output.with_suffix(".d").write_text(f"{output}: {depends}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
