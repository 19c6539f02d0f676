"""Writes the lists of keys, flags and sounds into each manual. Run: python -m tools.locales.manuals"""

import re
import sys
from pathlib import Path

from copas.cli.flags import help_lines
from copas.narration.cues import Cue
from copas.narration.language import Language, available_tags
from copas.resources import LOCALES
from copas.settings.commands import COMMANDS, Scope
from copas.settings.keymap import KeyMap
from copas.text_files import decode_text


def manual_path(tag: str) -> Path:
    return LOCALES / tag / "manual.md"


def up_to_date(tag: str) -> str:
    """The manual, with each list between its two comments made anew."""
    language = Language(tag, KeyMap().key_of)
    lists: dict[str, list[str]] = {"table": [], "menu": [], "anywhere": []}
    for command in COMMANDS:
        section = {Scope.MENU: "menu", Scope.ANYWHERE: "anywhere"}.get(command.scope, "table")
        lists[section].append(f"{KeyMap().label(command, language)}.")
    lists["flags"] = [
        re.sub(r"^([^:]+):", r"`\1`:", line) for line in help_lines(language, "play")[1:]
    ]
    lists["sounds"] = [f"`{cue}`: {language(f'cue-{cue}')}." for cue in Cue]

    def listed(found: re.Match[str]) -> str:
        items = "".join(f"- {item}\n" for item in lists[found[1]])
        return f"<!-- {found[1]} -->\n\n{items}\n<!-- end -->"

    text = decode_text(manual_path(tag).read_bytes())
    return re.sub(r"<!-- (\w+) -->.*?<!-- end -->", listed, text, flags=re.DOTALL)


if __name__ == "__main__":
    for tag in sys.argv[1:] or available_tags():
        manual_path(tag).write_text(up_to_date(tag), encoding="utf-8", newline="\n")
