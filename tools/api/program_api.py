"""What the program says of itself: its script calls, flags, settings and console commands."""

import re
import tempfile
from pathlib import Path

from facts import Facts, output_of

DECLARATION = re.compile(r"- `((?:Default )?(?:Sub|Function|Const|Property (Get|Let)) (\w+).*?)`: ")


def script_calls(lucero: Path, *flags: str) -> Facts:
    facts = {}
    owner = ""
    for line in output_of(lucero, "explain", *flags).splitlines():
        if line.startswith("### Class "):
            facts[line.removeprefix("### ")] = ""
            owner = line.removeprefix("### Class ") + "."
        elif line.startswith("## "):
            owner = ""
        elif found := DECLARATION.match(line):
            facts[owner + found[3] + (" =" if found[2] == "Let" else "")] = found[1]
    return facts


def may_call_become(_name: str, old: str, new: str | None) -> bool:
    """It may gain optional parameters at its end."""
    start, bracket, result = old.rpartition(")")
    comma = "" if start.endswith("(") else ", "
    optional = r'(?:Optional (?:[^,"]|"[^"]*")+|\w+\.\.\.[^,]*)'
    extended = f"{re.escape(start)}{comma}{optional}(?:, {optional})*{re.escape(bracket + result)}"
    return bool(bracket and new and re.fullmatch(extended, new))


def rows_of(help_text: str) -> dict[str, str]:
    """The first word of each row, with the words that it takes."""
    return {name: words.strip()
            for name, words in re.findall(r"^  ([\w-]+)((?: \S+)*)(?:  |$)", help_text, re.MULTILINE)}


def flags(lucero: Path, c_game: Path) -> Facts:
    facts = {f"lucero {name}": words for name, words in rows_of(output_of(lucero, "--help")).items()}
    for command in [name for name in facts if "--" not in name]:
        rows = rows_of(output_of(lucero, command.split()[1], "--help"))
        facts |= {f"{command} {name}": words for name, words in rows.items()}
    rows = rows_of(output_of(c_game, "--help"))
    return facts | {f"game {name}": words for name, words in rows.items()}


def may_usage_become(_name: str, old: str, new: str | None) -> bool:
    """It may gain optional words at its end, and any word may gain alternatives."""
    if new is None:
        return False
    before, now = ([set(re.split(r"[|\[\]]", word)) for word in usage.split()] for usage in (old, new))
    return (len(now) >= len(before) and all(was <= word for was, word in zip(before, now))
            and all(word.startswith("[") for word in new.split()[len(before):]))


def ask_console(lucero: Path, commands: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "example.bas")
        game.write_text("' It does nothing.\n")
        return output_of(lucero, game, "--video", "headless", "--frames", "1", "--no-player-files",
                         *(f"--exec={command}" for command in commands))


def settings(lucero: Path) -> Facts:
    """With their defaults, which flags do not change."""
    names = [line.split()[0] for line in ask_console(lucero, ["variables"]).splitlines()]
    answers = ask_console(lucero, [f"help {name}" for name in names])
    entries = dict(zip(names, re.split(r"\n(?=\S)", answers), strict=True))
    defaults = {name: re.search(r"the game's own is (.*)\.$", entry, re.MULTILINE)
                for name, entry in entries.items()}
    return {name: found[1] if found else "" for name, found in defaults.items()}


def console_commands(lucero: Path) -> Facts:
    names = re.findall(r"^([a-z]\S*)  ", ask_console(lucero, ["help"]), re.MULTILINE)
    answers = ask_console(lucero, [f"help {name}" for name in names])
    usages = re.findall(r"^([a-z]\S*) ?(.*)", answers, re.MULTILINE)
    return {name: usage for name, usage in usages if name in names}
