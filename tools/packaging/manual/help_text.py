"""What the command says of itself: --help, --version and `notations`, read into records."""

import re
import subprocess
from dataclasses import dataclass

OPTION = re.compile(
    r"  (?:-(?P<letter>\w),|   ) --(?P<name>[\w-]+)(?: (?P<argument>\S+))?(?: +(?P<help>.*))?"
)
CONVERSION = re.compile(r" +(\S+) +to (\S+) +(.*)")


@dataclass(frozen=True)
class Option:
    letter: str
    name: str
    argument: str
    help: str

    @property
    def spellings(self) -> list[str]:
        return [f"-{self.letter}", f"--{self.name}"] if self.letter else [f"--{self.name}"]


@dataclass
class Command:
    name: str
    summary: str
    usage: str
    examples: list[str]
    options: list[Option]
    conversions: list[tuple[str, ...]]
    notes: list[str]


@dataclass
class Program:
    version: str
    summary: str
    usage: str
    exit_status: str
    commands: list[Command]
    notations: dict[str, str]


def after(label: str, text: str) -> str:
    """The rest of the line that starts with a label."""
    return next(line for line in text.splitlines() if line.startswith(label)).removeprefix(label)


def read_terms(lines: list[str]) -> dict[str, str]:
    return dict(line.split(maxsplit=1) for line in lines)


def read_options(lines: list[str]) -> list[Option]:
    entries: list[dict[str, str]] = []
    for line in lines:
        if match := OPTION.fullmatch(line):
            entries.append(match.groupdict(""))
        else:
            entries[-1]["help"] = f"{entries[-1]['help']} {line.strip()}".strip()
    return [Option(**entry) for entry in entries]


def read_command(name: str, summary: str, text: str) -> Command:
    command = Command(name, summary, after("usage: ", text), [], [], [], [])
    for paragraph in text.strip().split("\n\n")[2:]:
        title, *lines = paragraph.splitlines()
        if title == "Examples:":
            command.examples = [line.removeprefix("  ") for line in lines]
        elif title.startswith("Options"):
            command.options += read_options(lines)
        elif title == "Conversions:":
            command.conversions = [match.groups() for match in map(CONVERSION.fullmatch, lines) if match]
        else:
            command.notes.append(paragraph)
    return command


def read_program(run_ludex: list[str]) -> Program:
    def ask(*arguments: str) -> str:
        return subprocess.check_output([*run_ludex, *arguments], encoding="utf-8")

    overview = ask("--help")
    summaries = read_terms(overview.split("Commands:\n")[1].split("\n\n")[0].splitlines())
    return Program(
        version=ask("--version").strip(),
        summary=overview.splitlines()[0],
        usage=after("usage: ", overview),
        exit_status=after("Exit status: ", overview),
        commands=[read_command(name, summary, ask(name, "--help")) for name, summary in summaries.items()],
        notations=read_terms(ask("notations").splitlines()),
    )
