"""Tests the offer of another level, after a run of wins or of last places."""

import json
from dataclasses import replace
from itertools import count

import pytest

from copas import Rules
from copas.analyser.level_offers import GAMES_BETWEEN_OFFERS, LevelOffers, level_to_offer
from copas.analyser.worker import AnalysisWorker
from copas.coach.rating import LEVEL_RATINGS
from copas.storage.game_format import decode_game, encode_game
from copas.table import daily
from copas.ui.table.collaborators.offering_end import OfferingEnd
from testkit.listener import Listener
from testkit.player import Player
from tests.storage.stores import SAMPLES, game_store, put
from tests.ui.tapping import Tapper

RECORD, RESULT = decode_game((SAMPLES / "finished-3.json").read_bytes())
EASY, NORMAL, HARD = (LEVEL_RATINGS[each] for each in ("easy", "normal", "hard"))
LOSING_SEED = 1  # Tab and Enter come last in this game's one round.
OFFER = "Change to matched opponents and play"


@pytest.fixture
def put_games(monkeypatch):
    """Returns a function that stores a finished game for each place, and returns the last ID."""
    monkeypatch.setattr("copas.analyser.grader._MAX_ROUNDS_AWAITED", 0)
    numbers = count(1000)

    def store(*places, level="normal", **changes):
        for place in places:
            number = next(numbers)
            record = replace(RECORD, **{"id": f"g{number}", "seed": number} | changes)
            result = RESULT._replace(id=record.id, finished=number, place=place, level=level)
            put(f"games/finished/{record.id}.json", encode_game(record, result))
        return record.id

    return store


def offer_after(game_id):
    """Returns the offer's level and reason, and notes it as the menu would."""
    store = game_store()
    offers = LevelOffers(store, AnalysisWorker(store, lambda work: None), game_id, False)
    if offer := offers.find():
        offers.note_offered()
    store.close()
    return offer and offer[:2]


def at_third_loss(put_games, who=Player, **chosen):
    put_games(4, 4)
    player = who(saves=True, rules=Rules(limit=1), seed=LOSING_SEED, **chosen)
    if who is Tapper:
        while not player.view.over:
            player.move()
    else:
        player.tab_and_enter(until=lambda: player.view.over)
    return player


@pytest.mark.parametrize(
    ("reason", "against", "rating", "level"),
    [
        ("losses", "easy", None, "matched"),
        ("losses", "expert", NORMAL, "matched"),
        ("losses", "easy", NORMAL, None),
        ("losses", "expert", HARD + 10, None),
        ("wins", "easy", None, "matched"),
        ("wins", "normal", NORMAL + 10, "matched"),
        ("wins", "normal", EASY, None),
        ("wins", "normal", None, None),
        ("wins", "normal", HARD + 10, "expert"),
        ("wins", "hard", NORMAL, "expert"),
        ("wins", "expert", HARD + 10, None),
    ],
)
def test_no_offer_is_a_step_the_wrong_way(reason, against, rating, level):
    assert level_to_offer(reason, against, rating) == level


def test_a_run_is_three_like_results_at_one_fixed_level(put_games):
    assert offer_after(put_games(4, 4, 3, 4, 4)) is None
    assert offer_after(put_games(4, level="hard")) is None
    assert offer_after(put_games(4, 4, 4, level="matched")) is None
    assert offer_after(put_games(4, 4, 4, level="mixed")) is None
    assert offer_after(put_games(4, 1, 1, level="easy")) is None
    assert offer_after(put_games(1, level="easy")) == ("matched", "wins")


def test_daily_practice_and_guided_games_neither_count_nor_break_a_run(put_games):
    put_games(4, 4)
    assert offer_after(put_games(4, seed=1000)) is None
    assert offer_after(put_games(1, 4, day="2027-03-10", rules=daily.RULES)) is None
    put("progress.json", json.dumps({"version": 2, "guided": [guided := put_games(4)]}))
    assert offer_after(guided) is None
    assert offer_after(put_games(4)) == ("matched", "losses")


def test_a_run_gets_one_offer_however_long_and_a_new_run_soon_after_gets_none(put_games):
    assert offer_after(put_games(4, 4, 4, 4, 4))
    assert offer_after(put_games(*[4] * (GAMES_BETWEEN_OFFERS + 1))) is None
    assert offer_after(put_games(2, 4, 4, 4))
    assert offer_after(put_games(2, 4, 4, 4)) is None


def test_a_longer_run_is_told_at_its_true_length(put_games):
    put_games(4, 4)
    assert "last place 5 times in a row" in at_third_loss(put_games).last.speech


def test_accepting_replaces_the_levels_that_were_set_seat_by_seat(put_games):
    put("settings.toml", 'version = 1\nlevels = ["normal", "normal", "normal"]\n')
    player = at_third_loss(put_games)
    player.wait(5)
    player.press("enter")
    assert player.store.record.levels == ("matched",) * 3


def test_one_enter_accepts_and_the_level_is_kept(put_games):
    player = at_third_loss(put_games)
    player.wait(5)
    assert "last place 3 times in a row against normal opponents." in player.last.speech
    assert player.last.speech.endswith(f"{OFFER}, 1 of 7")
    assert player.press("enter")[0].startswith("Opponents matched, starting gently.")
    player.close()
    assert Player(saves=True, deal=False).preferences.level == "matched"


@pytest.mark.parametrize(("keys", "gap"), [("enter", 0.1), ("enter", 1), ("tab enter", 5)])
def test_keys_that_go_on_after_the_game_never_accept(put_games, keys, gap):
    player = at_third_loss(put_games)
    for _ in range(8):
        player.press(keys, gap)
    assert any(line.startswith("To change to matched opponents") for line in player.speech)
    assert (player.view.over, player.preferences.level) == (True, "normal")


def test_an_enter_before_the_offer_can_have_been_heard_does_not_accept(put_games):
    put_games(4, 4)
    listener = Listener(saves=True, rules=Rules(limit=1), seed=LOSING_SEED)
    while listener.screen is listener.table:
        if listener.table.can_move:
            listener.wait(30)
            listener.press("tab", gap=30)
            listener.press("enter", gap=0)
        listener.wait(0.1)
    assert OFFER in listener.last.speech
    listener.wait(1.6)
    listener.press("enter", gap=30)
    assert listener.preferences.level == "normal"
    listener.press("enter")
    assert listener.preferences.level == "matched"


def test_the_rematch_is_next_and_leaves_the_level_alone(put_games):
    player = at_third_loss(put_games)
    player.choose("Rematch")
    assert (player.view.over, player.store.record.levels) == (False, ("normal",) * 3)


def test_a_tap_accepts(put_games):
    tapper = at_third_loss(put_games, Tapper)
    tapper.wait(5)
    assert tapper.tap(OFFER)[0].startswith("Opponents matched")


def test_the_menu_opens_without_an_offer_if_the_files_are_slow(put_games):
    put_games(4, 4)
    player = Player(saves=True, rules=Rules(limit=1), seed=LOSING_SEED)
    run = player.loop.run_in_background
    player.loop.run_in_background = lambda work, done: (
        None if isinstance(getattr(work, "__self__", None), OfferingEnd) else run(work, done)
    )
    player.tab_and_enter(until=lambda: player.view.over)
    assert player.wait(5) == ["Game over. Rematch, 1 of 6"]
