"""Write the man page. Usage: man_page.py OUTPUT [WRAPPER...] LUDEX"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from help_text import Command, Option, Program, read_program

# Left alone, roff would typeset these, and an example could not be pasted into a shell.
ESCAPES = str.maketrans({"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "^": r"\(ha", "~": r"\(ti"})
ENVIRONMENT = {
    "NO_COLOR": "When set, diagnostics have no colour.",
    "LUDEX_PORTABLE": "When set, no vector instructions are used. The results are the same.",
}


def roff(text: str) -> str:
    escaped = "".join(c if c.isascii() else rf"\[u{ord(c):04X}]" for c in text.translate(ESCAPES))
    return "\n".join(r"\&" + line if line.startswith(".") else line for line in escaped.splitlines())


def bold(text: str) -> str:
    # The first escape keeps an option from being hyphenated.
    return rf"\%\fB{roff(text)}\fR"


def entry(term: str, meaning: str) -> str:
    return f".TP\n{term}\n{roff(meaning)}"


def verbatim(text: str) -> str:
    return f".PP\n.EX\n{roff(text)}\n.EE"


def option_entry(option: Option) -> str:
    argument = rf" \fI{roff(option.argument)}\fR" if option.argument else ""
    return entry(", ".join(map(bold, option.spellings)) + argument, option.help)


def options_in_common(commands: list[Command]) -> list[Option]:
    lists = [command.options for command in commands if command.options]
    return [option for option in lists[0] if all(option in others for others in lists)]


def options_of_several(commands: list[Command], common: list[Option]) -> list[Option]:
    """Those that would otherwise be described again and again."""
    uses = Counter(option for command in commands for option in command.options if option not in common)
    return [option for option, count in uses.items() if count > 2]


def command_section(
    command: Command, common: list[Option], several: list[Option], common_notes: list[str]
) -> Iterator[str]:
    yield f'.SS "{roff(command.usage)}"'
    yield roff(command.summary[0].upper() + command.summary[1:] + ".")
    yield verbatim("\n".join(command.examples))
    for note in command.notes:
        if note not in common_notes:
            yield verbatim(note) if "\n " in note else f".PP\n{roff(note)}"
    if names := dict.fromkeys(bold(f"--{option.name}") for option in command.options if option in several):
        yield f".PP\nOf the further options above, it takes {', '.join(names)}."
    yield from (option_entry(option) for option in command.options if option not in common + several)
    if command.conversions:
        yield ".PP\nThe conversions:"
    for source, target, meaning in command.conversions:
        yield entry(f"{bold(source)} to {bold(target)}", meaning)


def page(program: Program) -> Iterator[str]:
    readers = [command for command in program.commands if "FILE" in command.usage]
    common = options_in_common(readers)
    several = options_of_several(readers, common)
    common_notes = [note for note in readers[0].notes if all(note in other.notes for other in readers)]
    yield f'.TH LUDEX 1 "" "{program.version}" "User Commands"\n.nh\n.ad l'
    yield ".SH NAME\nludex \\- " + roff(program.summary.removeprefix("ludex ").removesuffix("."))
    yield ".SH SYNOPSIS\n" + bold("ludex") + roff(program.usage.removeprefix("ludex"))
    yield ".SH DESCRIPTION\n" + roff(" ".join([program.summary, *common_notes]))
    yield ".SH NOTATIONS"
    yield from (entry(bold(name), summary) for name, summary in program.notations.items())
    yield ".SH OPTIONS\nEvery command that reads records takes these."
    yield from map(option_entry, common)
    if several:
        yield '.SS "Further options"\nSeveral commands take these, for the notations in brackets.'
        yield from map(option_entry, several)
    yield ".SH COMMANDS"
    for command in program.commands:
        yield from command_section(command, common, several, common_notes)
    yield '.SH "EXIT STATUS"\n' + roff(program.exit_status)
    yield ".SH ENVIRONMENT"
    yield from (entry(bold(name), meaning) for name, meaning in ENVIRONMENT.items())


if __name__ == "__main__":
    Path(sys.argv[1]).write_text("\n".join(page(read_program(sys.argv[2:]))) + "\n", encoding="ascii")
