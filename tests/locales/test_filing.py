"""Checks that messages are filed by topic.

That each message is in the same file in every language is part of tools.locales.check_language.
"""

from functools import cache

import pytest
from fluent.syntax import FluentParser, ast

from copas.narration.language import FALLBACK_TAG, available_tags, is_braille_variant
from copas.resources import LOCALES

# A message's family is the first word of its name. Each file is listed with the families it holds.
FAMILIES = {
    "table": "suit rank house refused terse story window",
    "menus": "menu title confirm cue cues sounds figure group export",
    "settings": "option flag usage setting settings",
    "commands": "command commands key keys history now",
    "coach": "advantage instead outcome odds slip habit share compared puzzle rung trend",
    "ideas": "idea",
    "lessons": "lesson guide",
    "friends": "net address sign words person phrase",
    "system": "cause checkup report installer",
    "browser": "page",
    "site": "site",
    "visitors": "visitor",
    "touch": "button touch",
    "braille": "braille cells",
}


@cache
def files_by_message(tag):
    """Maps each message's name to its file's name."""
    return {
        entry.id.name: path.stem
        for path in sorted((LOCALES / tag).glob("*.ftl"))
        for entry in FluentParser().parse(path.read_text("utf-8-sig")).body
        if isinstance(entry, ast.Message)
    }


def family(name):
    """The short form of any message belongs to the family "braille", and likewise for "touch"."""
    if name.endswith(("-touch", "-keyboard")):
        return "touch"
    has_long_form = name.removesuffix("-braille") in files_by_message(FALLBACK_TAG)
    return "braille" if is_braille_variant(name) and has_long_form else name.split("-")[0]


each_language = pytest.mark.parametrize("tag", available_tags())


@each_language
def test_a_language_has_one_file_for_each_topic_which_first_says_what_it_holds(tag):
    paths = list((LOCALES / tag).glob("*.ftl"))
    assert {path.stem for path in paths} == set(FAMILIES)
    assert all(path.read_text("utf-8-sig").startswith("### ") for path in paths)


@each_language
def test_each_family_of_messages_is_in_its_own_file(tag):
    expected = {each: {file} for file, families in FAMILIES.items() for each in families.split()}
    found = {each: set() for each in expected}
    for name, file in files_by_message(tag).items():
        if family(name) in found:
            found[family(name)].add(file)
    assert found == expected
