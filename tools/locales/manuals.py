"""Writes the lists of keys, flags and sounds into each language's manual and reference page.

A page marks a list with two comments, `<!-- NAME -->` and `<!-- end -->`. Whatever stands between
them is replaced. Run: python -m tools.locales.manuals [TAG...]
"""

import re
import sys

from copas.cli.flags import help_lines
from copas.narration.cues import Cue
from copas.narration.language import Language, available_tags
from copas.resources import LOCALES
from copas.settings.commands import COMMANDS, Scope
from copas.settings.keymap import KeyMap
from copas.text_files import decode_text

LISTS_BY_PAGE = {"manual.md": ("table", "menu", "anywhere"), "reference.md": ("flags", "sounds")}
_MARKED_LIST = re.compile(r"<!-- (\w+) -->.*?<!-- end -->", re.DOTALL)


def marked_lists(page: str) -> list[str]:
    """Returns the names of the lists that a page's text has comments for."""
    return _MARKED_LIST.findall(page)


def with_current_lists(page: str, tag: str) -> str:
    """Returns a page's text with each marked list made anew from the code and the messages."""
    lists = _list_items(Language(tag, KeyMap().key_of))

    def format_list(marked: re.Match[str]) -> str:
        name = marked[1]
        items = "".join(f"- {item}\n" for item in lists[name])
        return f"<!-- {name} -->\n\n{items}\n<!-- end -->"

    return _MARKED_LIST.sub(format_list, page)


def _list_items(language: Language) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {"table": [], "menu": [], "anywhere": []}
    for command in COMMANDS:
        section = {Scope.MENU: "menu", Scope.ANYWHERE: "anywhere"}.get(command.scope, "table")
        lists[section].append(f"{KeyMap().label(command, language)}.")
    _usage, *flags = help_lines(language, "play")
    # The flag is set as code, without the space that French puts before a colon.
    lists["flags"] = [re.sub(r"^([^:]+?) ?:", r"`\1`:", line) for line in flags]
    lists["sounds"] = [f"`{cue}`: {language(f'cue-{cue}')}." for cue in Cue]
    return lists


def main() -> None:
    for tag in sys.argv[1:] or available_tags():
        for name in LISTS_BY_PAGE:
            path = LOCALES / tag / name
            page = with_current_lists(decode_text(path.read_bytes()), tag)
            path.write_text(page, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
