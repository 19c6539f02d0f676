"""Checks the count of braille cells, and the lines of a game, against the real liblouis."""

import re

import pytest

from copas import Rules
from copas.narration.braille_cells import count_cells
from copas.narration.language import available_tags
from copas.narration.words import Words
from copas.resources import LOCALES
from copas.rules.cards import PACK
from copas.rules.variant import PLAYER_COUNTS
from testkit import liblouis
from testkit.player import Player, language
from tests.narration.braille_lengths import measure
from tests.narration.test_languages import messages

pytestmark = pytest.mark.parametrize("tag", available_tags())
VALUES = ("Anna", "10c", "Qs Ks", 2)


def lines_of_a_round(tag):
    player = Player(tag, level="easy")
    while player.view.round_number == 1:
        player.press("h c s p l i v u tab enter")
    return {said.braille for said in player.output}


def every_message(tag):
    say, names = language(tag), [name for name in messages(tag) if not name.startswith("cells-")]
    source = "".join(path.read_text("utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    wanted = re.findall(r"\$(\w+)", source)
    return {
        each(name, **dict.fromkeys(wanted, value))
        for each in (say, say.braille)
        for name in names
        for value in VALUES
    }


def test_the_count_is_never_too_low_and_is_close(tag):
    lines = lines_of_a_round(tag) | every_message(tag) | set(language(tag).rules_paragraphs())
    counts = {
        line: (count_cells(language(tag), line), len(liblouis.cells(tag, line))) for line in lines
    }
    assert {line: both for line, both in counts.items() if both[0] < both[1]} == {}
    counted, real = map(sum, zip(*counts.values(), strict=True))
    assert counted < 1.03 * real


def test_a_friends_name_in_any_alphabet_is_not_counted_short(tag):
    for name in ("João", "Ñandú", "ÉLOÏSE", "McCoy", "DJs", "Жанна", "美咲", "Zé😀", "R2d2", "a_b"):
        assert count_cells(language(tag), name) >= len(liblouis.cells(tag, name)), name


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_few_lines_pass_40_cells_and_the_card_to_play_is_on_any_display(tag, players):
    # In a game of one round, the lines that start and end a game would be too large a share.
    usual = measure(tag, Rules(players, limit=27), 1, 40)
    narrowest = measure(tag, Rules(players, limit=1), 1, 14)
    assert usual["long"] < 0.03 * usual["lines"]
    assert usual["hidden"] == narrowest["hidden"] == 0 < narrowest["turns"]


def test_no_card_reads_as_a_number_or_as_another_card(tag):
    short = Words(language(tag), False, 0, ()).braille
    written = [*map(short.card, {*PACK, *Rules(6, deck="jokers").cards}), *map(str, range(200))]
    assert len({liblouis.cells(tag, text) for text in written}) == len(written)
