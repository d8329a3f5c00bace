"""Writes the manual page and the bash completion from the program's own --help, so that neither goes stale.

Usage: from_help.py PROGRAM FOLDER DAY
"""
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Option(NamedTuple):
    name: str
    value: str  # empty for a switch
    help: str


class Help:
    """What --help says of one command, or of the whole program for an empty name."""

    def __init__(self, program: str, name: str) -> None:
        self.words = ["terraputt", *name.split()]
        self.text = ask(program, *name.split(), "--help")
        rows = re.findall(r"^  (--[\w-]+) (\S*) +(.+)$", self.text, re.MULTILINE)
        self.options = [Option(*row) for row in rows]

    def paragraph(self, start: str) -> str:
        """The rest of the paragraph that starts so."""
        return self.text.split(start, 1)[1].split("\n\n")[0].strip("\n")


def ask(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def roff(text: str) -> str:
    return r"\&" + text.replace("\\", r"\e").replace("-", r"\-")


def manual_options(options: list[Option]) -> str:
    return "\n".join(f".TP\n\\fB{roff(name)}\\fR \\fI{roff(value)}\\fR\n{roff(text)}" for name, value, text in options)


def manual_command(command: Help) -> str:
    usage, summary = command.text.removeprefix("Usage: terraputt ").split("\n\n")[:2]
    options = [option for option in command.options if option.name != "--help"]
    return f".SS {roff(usage)}\n{roff(summary)}\n{manual_options(options)}".rstrip()


def bash_table(table: dict[str, list[str]]) -> str:
    rows = (f"        [{shlex.quote(key)}]={shlex.quote(' '.join(words))}\n" for key, words in table.items())
    return "\n" + "".join(rows) + "    "


def completion_tables(commands: list[Help]) -> dict[str, str]:
    after: dict[str, list[str]] = {}
    values: dict[str, list[str]] = {}
    for command in commands:
        for count in range(1, len(command.words)):
            offers = after.setdefault(" ".join(command.words[:count]), [])
            if command.words[count] not in offers:
                offers.append(command.words[count])
    for command in commands:
        name = " ".join(command.words)
        after.setdefault(name, []).extend(option.name for option in command.options)
        for option in command.options:
            if option.value:
                values[f"{name} {option.name}"] = option.value.split("|") if "|" in option.value else []
    return {"AFTER": bash_table(after), "VALUES": bash_table(values)}


def fill(target: Path, parts: dict[str, str]) -> None:
    template = Path(__file__).with_name(target.name + ".in").read_text(encoding="utf-8")
    target.write_text(re.sub(r"@([A-Z]+)@", lambda match: parts[match[1]], template), encoding="utf-8")


def main(program: str, folder: str, day: str) -> None:
    whole = Help(program, "")
    # A name and its summary may stand only one space apart, so the name is cut out by its column.
    commands = [Help(program, name) for name in re.findall(r"^  (\w.{11}) ", whole.text, re.MULTILINE)]
    fill(Path(folder, "terraputt.bash"), completion_tables([whole, *commands]))
    fill(Path(folder, "terraputt.6"), {
        "DAY": day,
        "VERSION": ask(program, "--version").strip(),
        "OPTIONS": manual_options(whole.options),
        "COMMANDS": "\n".join(map(manual_command, commands)),
        "STATUS": roff(whole.paragraph("Exit status: ")),
    })


if __name__ == "__main__":
    main(*sys.argv[1:])
