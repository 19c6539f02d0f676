"""Tests how the rating is told."""

import json

from tests.storage.saving_players import SAMPLES, put, saving_player

PRACTICE_MENU = "Daily deal, puzzles"


def test_too_few_rounds_give_no_rating():
    rounds = [{"when": 0, "lead": -3, "stake": 1, "game": "a"}] * 4
    put("rating.json", json.dumps({"version": 2, "rounds": rounds}))
    assert saving_player().choose(PRACTICE_MENU, "Your rating") == [
        "A rating needs 5 rounds with moves of your own. So far: 4."
    ]


def test_the_sample_opens():
    put("rating.json", (SAMPLES / "rating-1.json").read_bytes())
    assert (
        saving_player()
        .choose(PRACTICE_MENU, "Your rating")[0]
        .startswith("Your rating, from 6 rounds. You play")
    )
