"""Checks a language's folder against the English one, and prints what is missing or broken.

Run: python -m tools.locales.check_language [TAG...]
"""

import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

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
from tools.locales.manuals import LISTS_BY_PAGE, marked_lists, with_current_lists

FEWEST_WORDS = 200  # Five of them make a table's name, which must be hard to guess.
_REQUIRED_FILES = ("rules.md", "words.txt", *LISTS_BY_PAGE)
_VARIABLE = re.compile(r"\$([\w-]+)")
# Every message is filled in with each of these, so as to reach the branches of its selectors.
_PAGE_FORMS = ("-touch", "-keyboard")  # Unlike other forms, these are needed in every language.
_SAMPLE_VALUES = ("x", "you", "queen", "jack", "clean", "across", 0, 1, 2, 3)


class SourceEntry(NamedTuple):
    """A message, a comment or a syntax error in a .ftl file, with its place and its text."""

    node: ast.SyntaxNode
    file: str
    line: int
    text: str


def find_problems(tag: str) -> list[str]:
    """Returns a line for each problem. Later checks run only if the earlier ones found nothing."""
    if tag not in available_tags():
        return [f"there is no table.ftl in locales/{tag}"]
    return (
        list(_encoding_problems(tag))
        or [*_message_problems(tag), *_missing_files(tag)]
        or [*_content_problems(tag), *_page_problems(tag)]
    )


def _encoding_problems(tag: str) -> Iterator[str]:
    for path in sorted((LOCALES / tag).iterdir()):
        if path.suffix in (".ftl", ".md", ".txt"):
            text = path.read_text(ENCODING, "replace")
            if found := re.search("[\0\ufffd]", text):
                line = text.count("\n", 0, found.start()) + 1
                yield f"{path.name}, line {line}: the file must be saved as UTF-8"


def _missing_files(tag: str) -> Iterator[str]:
    return (f"{name} is missing" for name in _REQUIRED_FILES if not (LOCALES / tag / name).exists())


def _message_problems(tag: str) -> Iterator[str]:
    english_files: dict[str, str] = {}
    english_variables: dict[str, set[str]] = {}
    for node, file, _, text in _read_entries(FALLBACK_TAG):
        if isinstance(node, ast.Message):
            # The comment above a message names any values that it is given but does not use.
            comment = node.comment.content if node.comment else ""
            english_files[node.id.name] = file
            english_variables[node.id.name] = set(_VARIABLE.findall(f"{text} {comment}"))
    all_variables = set[str]().union(*english_variables.values())

    language, seen = Language(tag, KeyMap().key_of), set()
    for node, file, line, text in _read_entries(tag):
        where = f"{file}, line {line}"
        if isinstance(node, ast.Junk):
            yield f"{where}: {node.annotations[0].message}"
        if not isinstance(node, ast.Message):
            continue
        name, base = node.id.name, _base_name(node.id.name)
        if name in seen or (name not in english_files and base not in english_files):
            yield f"{where}: {name} is given twice, or is not a message of Copas"
            continue
        seen.add(name)
        if english_files.get(name, file) != file:
            yield f"{where}: {name} belongs in {english_files[name]}"
        unknown = set(_VARIABLE.findall(text))
        for each in (name, base, f"{base}-brief"):
            unknown -= english_variables.get(each, set())
        for variable in sorted(unknown):
            yield f"{where}: {name} has no value ${variable}"
        if problem := _filling_problem(language, name, all_variables):
            yield f"{where}: {name} {problem}"

    for name in sorted(english_files.keys() - seen):
        is_optional = _base_name(name) != name and _base_name(name) in english_files
        if not is_optional or name.endswith(_PAGE_FORMS):
            yield f"{name} is missing"


def _read_entries(tag: str) -> Iterator[SourceEntry]:
    for path in sorted((LOCALES / tag).glob("*.ftl")):
        text = path.read_text(ENCODING)
        for node in FluentParser().parse(text).body:
            # A message's own span starts at the comment above it.
            first = node.id if isinstance(node, ast.Message) else node
            assert first.span
            assert node.span
            line = text.count("\n", 0, first.span.start) + 1
            yield SourceEntry(node, path.name, line, text[first.span.start : node.span.end])


def _base_name(name: str) -> str:
    """Returns a message's name without the ending of another form, such as -brief."""
    if name.endswith(_PAGE_FORMS):
        return name.rpartition("-")[0]
    return name.removesuffix("-braille" if is_braille_variant(name) else "-brief")


def _filling_problem(language: Language, name: str, variables: set[str]) -> str | None:
    try:
        texts = [language(name, **dict.fromkeys(variables, value)) for value in _SAMPLE_VALUES]
    except (LookupError, RecursionError) as error:
        return f"refers to something that does not exist: {error}"
    return "must read as one line" if any("\n" in text for text in texts) else None


def _content_problems(tag: str) -> Iterator[str]:
    """Checks the few texts on which the game's behaviour depends."""
    language = Language(tag, KeyMap().key_of)
    if len({name[0].lower() for name in (*opponent_names(language, 6), language("you"))}) < 6:
        yield "the opponents and the word for you need six different initials"
    if len(language("csv-separator")) != 1 or len(language("decimal-mark")) != 1:
        yield "csv-separator and decimal-mark must be one character each"
    words = language.table_words()
    if len(set(words)) < max(FEWEST_WORDS, len(words)) or not all(map(str.isalpha, words)):
        yield f"words.txt needs at least {FEWEST_WORDS} words, of letters only, none twice"


def _page_problems(tag: str) -> Iterator[str]:
    for name, lists in LISTS_BY_PAGE.items():
        page = (LOCALES / tag / name).read_text(ENCODING)
        if sorted(marked_lists(page)) != sorted(lists):
            yield f"{name} must keep the pairs of comments that the English one has"
        elif page != with_current_lists(page, tag):
            yield f"the lists in {name} are out of date: run python -m tools.locales.manuals"


def main() -> None:
    tags = sys.argv[1:] or available_tags()
    problems = [f"{tag}: {problem}" for tag in tags for problem in find_problems(tag)]
    print(*problems or ["Nothing is missing or broken."], sep="\n")
    sys.exit(bool(problems))


if __name__ == "__main__":
    main()
