"""Tries a notation's example with the command that was built from it."""

import json
import subprocess

from marks.reading import Notation


def check(ludex: str, notation: Notation) -> None:
    place, example = notation.marks["notation"][1], notation.words("notation")[1]

    def run(command: str, text: str) -> str:
        done = subprocess.run(
            [ludex, command, "-n", notation.name],
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode and command != "parse":
            what = "is invalid" if command == "check" else f"does not pass through `ludex {command}`"
            raise place.mistake(f"the example {what}", *done.stderr.splitlines())
        return done.stdout

    def values(text: str) -> list[object]:
        return [json.loads(line).get("value") for line in run("parse", text).splitlines()]

    run("check", example)
    value = values(example)
    if len(value) != 1:
        raise place.mistake("the example is not one record")
    for command, given in (("fmt", example), ("build", json.dumps(value[0]))):
        if values(text := run(command, given)) != value:
            raise place.mistake(
                f"the example changes its value through `ludex {command}`", f"it becomes: {text.strip()}"
            )
    if values(run("fmt", example) * 2) != value * 2:
        raise place.mistake("the example, written twice, is not two records")
