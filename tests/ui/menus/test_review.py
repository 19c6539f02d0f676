"""Tests what reviews find, how they are told and stored, and trying a position again."""

import json
from random import Random

import pytest

from copas import Game
from copas.analyser.worker import AnalysisWorker
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.habits import HABITS, costliest_habits
from copas.coach.review import Mistake, find_mistakes, with_reason
from copas.narration.language import available_tags
from copas.narration.reviews import mistake_line
from copas.rules.events import RoundScored
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.storage.write_queue import WriteQueue
from testkit.player import language
from tests.bots.situations import facing, moves
from tests.coach.test_reasons import MOON_TO_STOP, words
from tests.rules.positions import cards
from tests.storage.saving_players import (
    SAMPLES,
    files,
    finish_a_game,
    put,
    read_menu_items,
    saving_player,
)

QUEEN_DOWN = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", "2C 9C TC AC", "KS QS 5S")
MOON_TO_SHOOT = facing(
    "5C KC AH KH QH JH TH 9H",
    *("2C 9C TC AC", "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D"),
)
BLUNDER = [Decision(QUEEN_DOWN, tuple(cards("AS")))]


def test_taking_the_queen_for_nothing_is_found_named_and_priced():
    [mistake] = find_mistakes(RoundAnalysis(BLUNDER))
    assert mistake.better[0] in cards("2S 7S")
    assert mistake.habit == "risked-queen"
    assert 8 < mistake.cost < 16


@pytest.mark.parametrize(
    ("view", "card", "shooter", "habit", "named"),
    [
        (MOON_TO_STOP, "3H", 3, "their-moon", " This helped Anna's moon through."),
        (MOON_TO_STOP, "3H", None, "their-moon", ""),
        (MOON_TO_SHOOT, "5C", None, "own-moon", " You missed a chance at the moon."),
    ],
)
def test_a_moon_that_was_missed_or_let_through_is_named(view, card, shooter, habit, named):
    [mistake] = find_mistakes(RoundAnalysis([decision := Decision(view, tuple(cards(card)))]))
    scored = RoundScored((0,) * 4, (0,) * 4, shooter, False)
    line = mistake_line(words(view), decision, mistake, scored, with_round=False)
    assert mistake.habit == habit
    assert line.endswith(f" better on average.{named}")


@pytest.mark.usefixtures("light_search")
def test_the_experts_own_round_has_nothing_wrong():
    played = moves(Game(seed=4), ["expert", "easy", "easy", "easy"])
    decisions = [Decision(view, move) for view, move in played if view.seat == 0]
    assert find_mistakes(RoundAnalysis(decisions)) == []


def reviewed_round(**chosen):
    player = saving_player(deal=True, level="easy", reviews=True, **chosen)
    assert player.press("e") == ["There is no finished round to review yet."]
    player.tab_and_enter(until=lambda: player.table.feed.rounds)
    return player


def test_e_lists_the_costliest_mistakes_each_with_its_position_and_reason():
    player = reviewed_round()
    assert player.press("e")[0].startswith("Review of round 1, costliest first.")
    lines = read_menu_items(player)
    costs = [int(line.split(" was ")[1].split()[0]) for line in lines]
    assert 2 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    player.press("home enter")
    why, *position, again = read_menu_items(player)
    assert any(line.startswith("Your hand. ") for line in position)
    assert why.startswith("Better was ")
    assert again == "Try again from here"


def test_trying_again_plays_the_round_on_from_there_and_leaves_the_game_as_it_was():
    player = reviewed_round()
    waiting, first = player.view, player.table.feed.rounds[0].points[0]
    player.press("e enter end")
    assert player.press("enter")[0].startswith("Practice, not scored. Your hand.")
    assert player.press("e") == ["Only the rounds of a real game are reviewed."]
    practice = player.screen
    assert practice.view in [decision.view for decision in player.table.seat.decisions(1)]
    player.press("a ctrl+z")
    player.tab_and_enter(until=lambda: practice.feed.rounds)
    assert player.speech[-2].endswith(f"and {player.table.words.points(first)} the first time.")
    assert player.speech[-1].startswith("The position. Try again from here")
    player.press("enter escape")
    assert player.choose("End the practice")[0].startswith("The position.")
    player.press("escape escape")
    assert (player.view, player.table.is_helped) == (waiting, False)
    player.close()
    assert len(files("games/unfinished/*.json")) == 1


def test_a_round_is_reviewed_once_in_the_background_and_kept_for_the_past_game(monkeypatch):
    player = saving_player(deal=True, level="easy", limit=1, reviews=True)
    player.tab_and_enter(until=lambda: player.view.over)
    monkeypatch.delattr("copas.analyser.worker.find_mistakes")
    player.press("e")
    lines = read_menu_items(player)
    player.close()
    player = saving_player(reviews=True)
    player.choose("Your games", "Past games")
    player.press("enter")
    assert player.choose("Review your play")[0].startswith("Review of the game")
    assert read_menu_items(player) == [f"Round 1. {line}" for line in lines]


def review_of_blunder(game_id="a"):
    """Reviews `BLUNDER` as a new start of Copas would, using the stored review if it is sound."""
    write_queue = WriteQueue(print)
    mistakes = AnalysisWorker(GameStore(home(), write_queue), spawn=None).review(game_id, BLUNDER)
    write_queue.flush()
    return mistakes


@pytest.mark.parametrize("version", [1, 2])
def test_a_review_of_each_version_is_read_as_it_was_written_and_gets_its_reason(version):
    put("games/reviews/a.json", (SAMPLES / f"review-{version}.json").read_bytes())
    assert review_of_blunder() == [Mistake(0, tuple(cards("2S")), 99.5, "risked-queen")]
    assert with_reason(*review_of_blunder(), *BLUNDER).reason.name == "queen"


def test_a_damaged_review_is_made_again_and_a_newer_one_is_left_alone(monkeypatch):
    fresh = [Mistake(0, tuple(cards("7S")), 12.0, "risked-queen")]
    monkeypatch.setattr("copas.analyser.worker.find_mistakes", lambda analysis: fresh)
    sample, chance = (SAMPLES / "review-1.json").read_text(), Random(0)
    wrong = ['"KH"', "7", "-1", "null", "[]", "{}", "NaN", "true", '""']
    for field in ('"AS"', '"2S"', "99.5", '"risked-queen"', "0"):
        for value in set(wrong) - ({"7", "true"} if field == "99.5" else set()):
            put("games/reviews/a.json", sample.replace(f": {field}", f": {value}"))
            assert review_of_blunder() == fresh, (field, value)
    for _ in range(20):
        put("games/reviews/a.json", sample[: chance.randrange(len(sample) - 3)])
        assert review_of_blunder() == fresh
    newer = put("games/reviews/a.json", '{"version": 3}')
    assert review_of_blunder() == fresh
    assert newer.read_text() == '{"version": 3}'


def test_the_costliest_habit_is_named_once_there_are_rounds_enough():
    finish_a_game(limit=1)
    mistake = {"decision": 0, "better": "2S", "moon": False}
    slips = [mistake | {"habit": "lead", "cost": 1.5}, mistake | {"habit": "kept-queen", "cost": 4}]
    player = saving_player("pt-BR")
    player.choose("Suas partidas", "Estatísticas")
    assert player.choose("Seus hábitos") == ["Os hábitos aparecem depois de 10 rodadas jogadas."]
    rounds = {str(n): {"moves": "", "slips": slips[: 1 + n % 2]} for n in range(1, 11)}
    put("games/reviews/a.json", json.dumps({"version": 1, "rounds": rounds}))
    player.choose("Seus hábitos")
    first, second = read_menu_items(player)
    assert first.startswith("Segurar demais as espadas altas. 5 vezes, a um custo de 2,0 pontos")
    assert second.startswith("Puxadas ruins. 10 vezes, a um custo de 1,5 pontos por rodada.")


def test_one_costly_mistake_is_not_a_habit():
    slips = [("lead", 1.0)] * 3 + [("own-moon", 30.0)]
    assert [habit.name for habit in costliest_habits(slips)] == ["lead"]


@pytest.mark.parametrize("tag", available_tags())
def test_every_habit_has_its_words(tag):
    assert all(
        language(tag).has(f"habit-{name}{end}") for name in HABITS for end in ("", "-advice")
    )
