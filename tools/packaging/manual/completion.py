"""Write the bash completion. Usage: completion.py OUTPUT [WRAPPER...] LUDEX"""

import sys
from collections.abc import Iterator
from pathlib import Path
from shlex import quote

from help_text import Command, Option, Program, read_program

# When no word is offered, `-o default` has bash complete a file name.
SCRIPT = """\
# bash completion for ludex, generated from its --help.
# shellcheck shell=bash

_ludex() {{
    local word=$2 previous=$3 words=''
    # Bash splits --name=value into three words.
    if [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    if ((COMP_CWORD == 1)); then
        words={commands}
        compopt +o default 2>/dev/null
    else
        case ${{COMP_WORDS[1]}} in
{cases}
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}

complete -o default -F _ludex ludex
"""


def values(option: Option, command: Command, program: Program) -> list[str]:
    if option.name == "notation":
        return list(program.notations)
    if option.name == "to" and command.conversions:
        return [target for _, target, _ in command.conversions]
    return [] if option.argument.isupper() else option.argument.split("|")


def assignment(words: list[str]) -> str:
    return "words=" + quote(" ".join(dict.fromkeys(words)))


def command_case(command: Command, program: Program) -> Iterator[str]:
    # Several notations may have an option of one name, each with its own values.
    offers: dict[str, list[str]] = {}
    for option in command.options:
        if option.argument:
            offers.setdefault("|".join(option.spellings), []).extend(values(option, command, program))
    yield f"{command.name})"
    yield "    case $previous in"
    yield from (f"    {pattern}) {assignment(words)} ;;" for pattern, words in offers.items())
    names = [f"--{option.name}" for option in command.options] + ["--help"]
    yield f"    *) [[ $word == -* ]] && {assignment(names)} ;;"
    yield "    esac"
    yield "    ;;"


def script(program: Program) -> str:
    return SCRIPT.format(
        commands=quote(" ".join([command.name for command in program.commands] + ["--help", "--version"])),
        cases="\n".join(" " * 8 + line for each in program.commands for line in command_case(each, program)),
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(script(read_program(sys.argv[2:])), encoding="utf-8")
