"""Print the notations in a folder of folders. A grammar that others only extend is none."""

import re
import sys
from pathlib import Path

texts = {
    path.stem: path.read_text(encoding="utf-8", errors="replace")
    for path in Path(sys.argv[1]).glob("*/*.y")
    if path.stem == path.parent.name
}
bases = set(re.findall(r"//@\s*extends\s+(\w+)", "\n".join(texts.values())))
print(
    *sorted(name for name, text in texts.items() if name not in bases or re.search(r"//@\s*notation", text))
)
