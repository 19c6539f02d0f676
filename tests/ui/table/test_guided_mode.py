"""Tests a beginner's path: the first start, the record of lessons done, and the guided game."""

import json
import shutil
from pathlib import Path

import pytest

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.teaching_points import TEACHING_POINT_KINDS, find_teaching_point
from copas.rules.cards import QUEEN_OF_SPADES
from copas.storage.folders import home
from copas.table.moves import make_move
from testkit.player import Player, language

SAMPLE = Path(__file__).parents[2] / "storage/samples/progress-1.json"
SEED = 1  # Its first three hands each have high cards to pass.
say = language("en")


def test_the_first_start_offers_the_lessons_and_enter_skips_them():
    player = Player(deal=False, first_time=True)
    assert "New to Hearts? Press Down arrow and then Enter" in player.speech[0]
    assert player.press("down enter")[0].startswith("Your hand. The aim of Hearts is")
    assert "Round 1" in Player(deal=False, first_time=True).press("enter")[0]


def test_a_lesson_that_was_done_is_remembered_and_the_list_opens_on_the_next():
    first = Player(deal=False, first_time=True, saves=True)
    assert "Lesson done" in first.press("down enter down right h 9")[-1]
    first.close()
    again = Player(deal=False, saves=True)
    assert "Tricks, and following suit, 2 of" in again.choose("Learn to play")[0]
    assert again.ask("up").startswith("Your hand, done")


def guided(**chosen):
    player = Player(deal=False, saves=True, **chosen)
    player.choose("Learn to play")
    player.press("end enter")
    return player


def play_round(player, *, rightly):
    """Plays a round rightly or wrongly, and returns what the coach said during it."""
    start, number = len(player.output), player.view.round_number
    while player.view.round_number == number and not player.view.over:
        view, found = player.view, find_teaching_point(player.view)
        cards = list(view.legal_cards or view.hand)
        cards.sort(key=lambda card: bool(found) and (card in found.right) != rightly)
        player.table.move(cards[: 3 if view.must_pass else 1])
        player.wait(1)
    return player.speech[start:]


def test_the_coach_says_less_as_the_player_gets_it_right_and_more_after_a_miss():
    player = guided(seed=SEED)
    assert player.view.rules == Rules(limit=30)
    assert player.speech[-2].startswith("A short game.")
    assert player.speech[-1] == say("guide-pass")
    heard = play_round(player, rightly=True)
    assert (heard[1], heard[-1]) == ("Good.", say("guide-pass-short"))
    heard = play_round(player, rightly=True)
    assert "Cursor on" in heard[-1]
    assert play_round(player, rightly=False)[1].startswith("You kept high cards")
    assert player.store.progress.learned.skills["pass"] == 1
    assert player.store.record.helped


def test_in_braille_alone_a_tip_does_not_replace_the_line_that_it_is_about():
    shown = guided(seed=SEED, output="braille", pace="normal").last.braille
    assert "Round 1" in shown
    assert "Pass your high cards." in shown


def test_the_coach_takes_up_each_kind_once_a_round():
    heard = play_round(guided(), rightly=False)
    missed = [line for line in heard if line.endswith(("takes it back.", "with points."))]
    assert 1 < len(missed) == len(set(missed))


def test_a_guided_game_is_still_guided_when_continued_and_no_other_is():
    guided().close()
    again = Player(deal=False, saves=True, seed=2)
    assert say("guide-pass") in again.press("enter")
    again.app.context.actions.main_menu()
    assert len(again.choose("New game")) == 1


def test_the_coachs_rules_agree_with_a_good_player_and_every_kind_comes_up():
    agreed = {kind: [] for kind in TEACHING_POINT_KINDS}
    for seed in range(60):
        game = Game(Rules(limit=30), seed)
        while not game.over:
            view = next(v for v in map(game.view, range(4)) if v.must_pass or v.legal_cards)
            move = choose("normal", view, seed)
            if found := find_teaching_point(view):
                agreed[found.kind].append(found.is_right(move))
                assert found.kind != "stop-moon" or QUEEN_OF_SPADES not in found.right
            make_move(game, view.seat, move)
    shares = {kind: sum(each) / len(each) for kind, each in agreed.items()}
    assert min(shares.values()) > 0.8, shares


def test_the_kept_sample_opens_whole():
    home().mkdir()
    shutil.copy(SAMPLE, home() / "progress.json")
    player = guided()
    player.close()
    assert say("guide-pass-short") in player.speech
    before, after = (json.loads(each.read_text()) for each in (SAMPLE, home() / "progress.json"))
    assert after == before | {
        "version": 2,
        "guided": [*before["guided"], player.store.record.id],
        "positions": {},
    }


@pytest.mark.parametrize(
    ("text", "told", "is_kept"),
    [("{]", "was damaged", False), ('{"version": 3}', "from a newer Copas", True)],
)
def test_a_damaged_or_newer_record_is_told_of_and_never_lost(text, told, is_kept):
    home().mkdir()
    (home() / "progress.json").write_text(text)
    player = guided()
    player.close()
    assert sum(told in line for line in player.speech) == 1
    assert (home() / ("progress.json" if is_kept else "progress.json.damaged")).read_text() == text
