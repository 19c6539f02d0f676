"""Tests that the matched level is set as a game starts, said, kept, and led to by lessons."""

import json
from dataclasses import replace
from threading import Event, Thread

import pytest

from copas import Rules
from copas.coach.grading import GradeTerms
from copas.coach.rating import LEVEL_RATINGS, MIN_ROUNDS_RATED, PER_POINT, rating_of
from copas.storage.folders import home
from copas.storage.game_format import decode_game, encode_game
from testkit.player import Player
from testkit.waiting import STEP_TIMEOUT
from tests.storage.saving_players import put, saving_player
from tests.storage.stores import sample_game
from tests.ui.tapping import Tapper

SHORT = Rules(limit=1)
GENTLY = "Opponents matched, starting gently."


def put_rating(value, rounds=20):
    """Stores rounds that give this rating, in COPAS_HOME."""
    lead = (value - LEVEL_RATINGS["hard"]) / PER_POINT
    graded = [{"when": 1, "lead": lead, "stake": 1, "game": "earlier"}] * rounds
    put("rating.json", json.dumps({"version": 2, "rounds": graded}))


def matched_player(lang="en", **chosen):
    return Player(lang, **{"saves": True, "level": "matched", "rules": SHORT} | chosen)


def finish(player):
    """Plays to the end. The last Enter follows a Tab, so the next one counts."""
    player.tab_and_enter(until=lambda: player.view.over)
    player.wait(5)


@pytest.mark.parametrize("verbosity", ["full", "brief", "terse"])
def test_the_rating_is_said_once_as_the_game_opens_and_again_on_request(verbosity):
    put_rating(1450)
    player = matched_player(verbosity=verbosity)
    assert player.speech[0].startswith("Opponents matched to rating 1450. ")
    assert player.output[0].braille.endswith(". Matched: 1450.")
    assert player.store.record.levels == ("matched-1450",) * 3
    finish(player)
    assert sum("1450" in line for line in player.speech) == 1
    assert player.ask("i").endswith("Opponents matched to rating 1450.")
    assert player.store.results()[0].level == "matched"


def test_a_rating_at_the_start_of_the_scale_is_used_but_not_told():
    put_rating(0)
    player = matched_player()
    assert player.speech[0].startswith(GENTLY)
    assert player.store.record.levels == ("matched-0",) * 3


def test_at_a_mixed_table_only_the_matched_seats_take_the_rating_and_are_named():
    put_rating(1200)
    player = Player(saves=True, levels=["matched", "hard", "matched", "", ""])
    assert player.store.record.levels == ("matched-1200", "hard", "matched-1200")
    first, _, third = player.store.record.names
    assert player.speech[0].startswith(f"{first} and {third} matched to rating 1200.")


@pytest.mark.parametrize("stored", [None, "too few", "damaged", '{"version": 99}'])
def test_with_no_usable_rating_it_starts_gently(stored):
    if stored == "too few":
        put_rating(1700, rounds=MIN_ROUNDS_RATED - 1)
    elif stored:
        put("rating.json", stored)
    player = matched_player()
    assert any(line.startswith(GENTLY) for line in player.speech)
    assert player.store.record.levels == ("matched",) * 3


def test_keys_are_answered_while_the_rating_is_read_and_a_stuck_file_stops_no_game():
    put_rating(1450)
    player, is_stuck, is_freed = matched_player(deal=False), Event(), Event()
    player.store.results = lambda: is_stuck.set() or (is_freed.wait(STEP_TIMEOUT) and [])
    held = player.loop.hold_work()
    player.press("enter", gap=0)
    (reader := Thread(target=held.pop())).start()
    assert is_stuck.wait(STEP_TIMEOUT)
    assert player.ask("down").startswith("Set up a game")
    player.wait(5)
    is_freed.set()
    reader.join()
    player.wait(5)
    assert player.store.record.levels == ("matched-1450",) * 3
    assert sum("1450" in line for line in player.speech) == 1


def test_leaving_the_menu_while_the_rating_is_read_starts_no_game():
    player = matched_player(deal=False)
    player.loop.hold_work()
    player.press("enter down enter", gap=0)
    player.loop.release_work()
    player.wait(5)
    assert player.table is None


def test_a_continued_game_keeps_its_strength_and_new_games_take_the_new_rating(monkeypatch):
    monkeypatch.setattr("copas.analyser.grader._MAX_ROUNDS_AWAITED", 0)
    put_rating(1100)
    player = matched_player()
    player.tab_and_enter(until=lambda: len(player.view.tricks) == 3)
    player.close()
    put_rating(1600)
    later = saving_player(level="easy")
    assert "Opponents matched to rating 1100." in later.choose("Continue")[0]
    finish(later)
    moves = later.store.record.moves

    assert later.choose("Rematch")[0].startswith("Opponents matched to rating 1600.")
    put_rating(1100)
    later.app.context.actions.main_menu()
    later.choose("Your games", "Past games")
    later.press("enter")
    assert later.choose("Play the")[0].startswith("Opponents matched to rating 1100.")
    finish(later)
    assert later.store.record.moves == moves


def test_a_rematch_at_once_counts_the_rounds_that_still_wait_for_their_grades(monkeypatch):
    monkeypatch.setattr(
        "copas.coach.grading._terms_of_one", lambda _: GradeTerms(card_cost=0.5, stake=0.1)
    )
    monkeypatch.setattr("copas.analyser.grader.costliest_card", lambda decisions: None)
    put_rating(1700, rounds=MIN_ROUNDS_RATED - 1)
    player = matched_player()
    finish(player)
    player.choose("Rematch")
    grader = player.app._reviewer.worker.grader
    assert rating_of(grader.grades.read().rounds) is None
    grader.grade_stored_rounds(should_stop=lambda: False)
    rating = rating_of(grader.grades.read().rounds).value
    assert player.store.record.levels == (f"matched-{rating}",) * 3


def test_the_daily_deal_stays_normal():
    player = matched_player(daily=True)
    assert player.store.record.levels == ("normal",) * 3
    assert not any("matched" in line for line in player.speech)


def test_a_hint_and_a_review_work_at_a_matched_table(light_search):
    put_rating(1450)
    player = matched_player(reviews=True)
    player.press("a")
    assert len(player.table.hand.marks) == 3
    player.press("enter")
    finish(player)
    assert "eview" in player.choose("Review the last round")[-1]


def test_the_level_is_chosen_in_the_menu_and_stored_without_a_rating():
    player = saving_player()
    player.go_to("Set up a game", "Opponents")
    assert player.ask("right right right").startswith("matched. They follow your rating")
    player.close()
    assert 'level = "matched"' in (home() / "settings.toml").read_text()
    assert saving_player(deal=True).speech[0].startswith(GENTLY)


@pytest.mark.parametrize("level", ["matched-", "matched-12345", "matched--5", "hard-1500", "1500"])
def test_a_game_with_a_level_that_only_looks_matched_is_damaged(level):
    game = sample_game("a")
    rated = replace(game, levels=("matched-0",) * len(game.levels))
    data = encode_game(rated)
    assert decode_game(data)[0] == rated
    with pytest.raises(ValueError, match="no such level"):
        decode_game(data.replace(b"matched-0", level.encode()))


def test_the_guided_game_leads_to_a_matched_game_and_sets_the_level(light_search, monkeypatch):
    monkeypatch.setattr("copas.ui.menus.local_games.GUIDED_RULES", SHORT)
    player = Player(deal=False)
    player.choose("Learn to play", "A short guided game")
    finish(player)
    assert player.last.speech.endswith("Play against matched opponents, 1 of 7")
    assert player.press("enter")[0].startswith(GENTLY)
    assert (player.preferences.level, player.view.rules) == ("matched", Rules())


def test_the_menu_of_lessons_leads_to_a_matched_game_by_touch():
    tapper = Tapper(deal=False)
    assert tapper.tap("Learn to play", "Play against matched")[0].startswith(GENTLY)
    assert tapper.preferences.level == "matched"
