"""Checks a translation against the English. Run: python -m tools.locales.check_language TAG"""

import re
import sys
from collections.abc import Iterator

from fluent.syntax import FluentParser, ast

from copas.narration.language import (
    ENCODING,
    FALLBACK_TAG,
    Language,
    available_tags,
    is_braille_variant,
)
from copas.narration.words import opponent_names
from copas.resources import LOCALES
from copas.settings.keymap import KeyMap
from tools.locales.manuals import manual_path, up_to_date

FEWEST_WORDS = 200  # Five of them make a table's name, which must not be guessed.
_VALUE = re.compile(r"\$([\w-]+)")
_SAMPLES = ("x", "you", "queen", "jack", "clean", "across", 0, 1, 2, 3)


def sources(tag: str) -> Iterator[tuple[str, ast.SyntaxNode, str]]:
    """Each entry, with where it stands and its text."""
    for path in sorted((LOCALES / tag).glob("*.ftl")):
        text = path.read_text(ENCODING)
        for entry in FluentParser().parse(text).body:
            start = (entry.id if isinstance(entry, ast.Message) else entry).span.start
            line = text.count("\n", 0, start) + 1
            yield f"{path.name}, line {line}", entry, text[start : entry.span.end]


def plain_name(name: str) -> str:
    """That of the message of which this one is an optional form, or else its own."""
    return name.removesuffix("-braille" if is_braille_variant(name) else "-brief")


def message_problems(tag: str) -> Iterator[str]:
    english = {
        # The comment above a message names any values that it is given but does not use.
        entry.id.name: text + (entry.comment.content if entry.comment else "")
        for _, entry, text in sources(FALLBACK_TAG)
        if isinstance(entry, ast.Message)
    }
    language, seen = Language(tag, KeyMap().key_of), set()
    every_value = set(_VALUE.findall("".join(english.values())))
    for where, entry, text in sources(tag):
        if isinstance(entry, ast.Junk):
            yield f"{where}: {entry.annotations[0].message}"
        if not isinstance(entry, ast.Message):
            continue
        name, plain = entry.id.name, plain_name(entry.id.name)
        if name in seen or (name not in english and plain not in english):
            yield f"{where}: {name} is given twice, or is not a message of Copas"
            continue
        seen.add(name)
        offered = "".join(english.get(each, "") for each in (name, plain, f"{plain}-brief"))
        for value in sorted(set(_VALUE.findall(text)) - set(_VALUE.findall(offered))):
            yield f"{where}: {name} has no value ${value}"
        try:
            if any("\n" in language(name, **dict.fromkeys(every_value, v)) for v in _SAMPLES):
                yield f"{where}: {name} must read as one line"
        except (LookupError, RecursionError) as error:
            yield f"{where}: {name} refers to something that does not exist: {error}"
    for name in sorted(english.keys() - seen):
        if plain_name(name) not in english.keys() - {name}:
            yield f"{name} is missing"


def encoding_problems(tag: str) -> Iterator[str]:
    for path in sorted((LOCALES / tag).iterdir()):
        if path.suffix in (".ftl", ".md", ".txt"):
            text = path.read_text(ENCODING, "replace")
            if found := re.search("[\0\ufffd]", text):
                line = text.count("\n", 0, found.start()) + 1
                yield f"{path.name}, line {line}: the file must be saved as UTF-8"


def problems(tag: str) -> list[str]:
    if tag not in available_tags():
        return [f"there is no table.ftl in locales/{tag}"]
    if found := list(encoding_problems(tag)):
        return found
    found = list(message_problems(tag))
    found += [
        f"{name} is missing"
        for name in ("rules.md", "manual.md", "words.txt")
        if not (LOCALES / tag / name).exists()
    ]
    if found:
        return found
    language = Language(tag, KeyMap().key_of)
    if len({name[0].lower() for name in (*opponent_names(language, 6), language("you"))}) < 6:
        found.append("the opponents and the word for you need six different initials")
    if len(language("csv-separator")) != 1 or len(language("decimal-mark")) != 1:
        found.append("csv-separator and decimal-mark must be one character each")
    words = language.table_words()
    if len(set(words)) < max(FEWEST_WORDS, len(words)) or not all(map(str.isalpha, words)):
        found.append(f"words.txt needs at least {FEWEST_WORDS} words, of letters only, none twice")
    manual = manual_path(tag).read_text(ENCODING)
    if manual.count("<!-- end -->") != 5:
        found.append("manual.md must keep the five pairs of comments that the English has")
    elif manual != up_to_date(tag):
        found.append("the lists in manual.md are out of date: run python -m tools.locales.manuals")
    return found


def main() -> None:
    found = [f"{tag}: {each}" for tag in sys.argv[1:] or available_tags() for each in problems(tag)]
    print(*found or ["Nothing is missing or broken."], sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
