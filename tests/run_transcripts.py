#!/usr/bin/env python3
"""Run the shell transcripts in .txt files and in the manual's console blocks."""

import argparse
import difflib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(command, folder, ludex):
    environment = {**os.environ, "PATH": f"{ludex.parent}:{os.environ['PATH']}", "LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    printed = done.stdout.decode().removesuffix("\n").split("\n") if done.stdout else []
    return printed + ([f"[exit {done.returncode}]"] if done.returncode else [])


def replay(lines, markdown, scratch, ludex):
    """The file as it would be with the present output, and how many commands it holds."""
    result, commands, live, at = [], 0, not markdown, 0
    folder = Path(tempfile.mkdtemp(dir=scratch))

    def ends_output(line):
        return line.startswith("$ ") or line.startswith("```" if markdown else "## ")

    while at < len(lines):
        line = lines[at]
        result.append(line)
        at += 1
        if markdown and line.startswith("```"):
            live = line == "```console"
        if not markdown and line.startswith("## "):
            folder = Path(tempfile.mkdtemp(dir=scratch))
        if not live or not line.startswith("$ "):
            continue
        command = line[2:]
        while at < len(lines) and (lines[at] + " ").startswith("> "):
            command += "\n" + lines[at][2:]
            result.append(lines[at])
            at += 1
        if "examples" in command and not (folder / "examples").exists():
            (folder / "examples").symlink_to(ROOT / "examples")
        start = at
        while at < len(lines) and not ends_output(lines[at]):
            at += 1
        # Empty lines at the end of an output cannot be told from the file's own spacing.
        printed = "\n".join(run(command, folder, ludex)).rstrip("\n")
        spacing = len(lines[start:at]) - len("\n".join(["", *lines[start:at]]).rstrip("\n").split("\n")) + 1
        result += (printed.split("\n") if printed else []) + [""] * spacing
        commands += 1
    return result, commands


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="write the present output into the files")
    parser.add_argument("ludex", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    failed = False
    for path in arguments.files:
        lines = path.read_bytes().decode().removesuffix("\n").split("\n")
        with tempfile.TemporaryDirectory() as folder:
            replayed, commands = replay(lines, path.suffix == ".md", folder, arguments.ludex.resolve())
        if arguments.update:
            path.write_bytes(("\n".join(replayed) + "\n").encode())
        elif replayed != lines or not commands:
            print("\n".join(difflib.unified_diff(lines, replayed, str(path), "now", lineterm="")))
            failed = True
        print(f"{path}: {commands} commands")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
