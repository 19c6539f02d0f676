"""Plays whole games with a new player's settings: normal pace, a voice, reviews and saving."""

import json
import re

import pytest

from copas import Rules
from copas.settings.preferences import Preferences
from copas.storage.folders import home
from testkit.listener import JAWS, NVDA, SYSTEM_VOICE, Listener


def stored(pattern):
    [path] = home().glob(pattern)
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("lang", "reader", "rules"),
    [
        ("pt-BR", NVDA, Rules(limit=1)),
        pytest.param("pt-BR", NVDA, Rules(), marks=pytest.mark.slow),
        pytest.param("en", SYSTEM_VOICE, Rules(), marks=pytest.mark.slow),
        pytest.param("en", JAWS, Rules(), marks=pytest.mark.slow),
    ],
    ids=["one-round", "nvda", "system-voice", "jaws"],
)
def test_a_whole_game_is_heard_in_full_and_then_is_saved_reviewed_and_rated(lang, reader, rules):
    shipped = {"saves": True, "reviews": True, "grades": True, "pace": Preferences.pace}
    player = Listener(
        lang,
        deal=False,
        first_time=True,
        rules=rules,
        capabilities=reader,
        reports_end=reader != JAWS,
        **shipped,
    )
    player.listen()
    player.listen("enter")
    if reader == JAWS:
        player.listen("escape")  # It skips the voice match.
    sampled = len(player.reader.heard)
    player.listen("enter")
    while not player.view.over:
        assert player.listen("tab")
        assert player.listen("enter")
    rounds = player.view.round_number
    player.close()

    assert player.reader.heard == [line for line in player.speech if line]
    in_game = player.reader.heard[sampled:]
    plays = [line for line in in_game if re.match(r"\w+, \w+ (of|de) \w+\.", line)]
    assert len(plays) == 52 * rounds
    assert re.search("Rematch|Revanche", player.reader.heard[-1])
    assert max(player.game.scores) >= rules.limit
    assert len(stored("games/finished/*.json")["moves"].split(",")) >= 52 * rounds
    assert len(stored("games/reviews/*.json")["rounds"]) == rounds
    assert len(stored("rating.json")["rounds"]) == rounds
