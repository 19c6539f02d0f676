"""The count of cells, against real liblouis."""

import re

import pytest

from copas.narration.cells import count_cells
from copas.narration.language import available_tags
from copas.resources import LOCALES
from tests import louis
from tests.narration.test_languages import messages
from tests.player import Player, language

pytestmark = pytest.mark.parametrize("tag", available_tags())
VALUES = ("Anna", "10c", "Qs Ks", 2)


def lines_of_a_round(tag):
    player = Player(tag, level="easy")
    while player.view.round_number == 1:
        player.press("h c s p l i v u tab enter")
    return {said.braille for said in player.heard}


def every_message(tag):
    say, names = language(tag), [name for name in messages(tag) if not name.startswith("cells-")]
    source = "".join(path.read_text("utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    wanted = re.findall(r"\$(\w+)", source)
    return {say(name, **dict.fromkeys(wanted, value)) for name in names for value in VALUES}


def test_the_count_is_never_too_low_and_is_close(tag):
    lines = lines_of_a_round(tag) | every_message(tag) | set(language(tag).rules_paragraphs())
    counts = {
        line: (count_cells(language(tag), line), len(louis.cells(tag, line))) for line in lines
    }
    assert {line: both for line, both in counts.items() if both[0] < both[1]} == {}
    counted, real = map(sum, zip(*counts.values(), strict=True))
    assert counted < 1.03 * real


def test_a_friends_name_in_any_alphabet_is_not_counted_short(tag):
    for name in ("João", "Ñandú", "ÉLOÏSE", "McCoy", "DJs", "Жанна", "美咲", "Zé😀", "R2d2", "a_b"):
        assert count_cells(language(tag), name) >= len(louis.cells(tag, name)), name
