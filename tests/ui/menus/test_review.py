"""Tests what reviews find, how they are told and stored, and trying a position again."""

import json
from dataclasses import replace
from random import Random

import pytest

from copas import Game
from copas.analyser.worker import AnalysisWorker
from copas.coach.analysis import Decision, RoundAnalysis
from copas.coach.habits import costliest_habits
from copas.coach.hints import Adviser
from copas.coach.ideas import IDEA_NAMES, IdeaInHand, ideas_between
from copas.coach.review import Mistake, find_mistakes
from copas.narration.ideas import idea_explanation, idea_name
from copas.narration.reviews import mistake_details, mistake_line
from copas.narration.words import Words
from copas.rules.events import RoundScored
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.storage.write_queue import WriteQueue
from copas.ui.menus.review_menus import ReviewMenus
from copas.ui.table.collaborators.round_review import PlayedRound
from testkit.player import Player, language
from tests.bots.situations import facing, moves
from tests.rules.positions import cards
from tests.storage.saving_players import (
    SAMPLES,
    files,
    put,
    read_menu_items,
    saving_player,
)

QUEEN_DOWN = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", "2C 9C TC AC", "KS QS 5S")
MOON_TO_SHOOT = facing(
    "5C KC AH KH QH JH TH 9H",
    *("2C 9C TC AC", "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D"),
)
MOON_TO_STOP = facing(
    "3C 4C 2D 2S 3H KH",
    *("2C 9C TC AC", "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D"),
    *("JD 8H 9D TD", "KS 9H 6S 5S", "QH 6H 7H"),
)
BLUNDER = [Decision(QUEEN_DOWN, tuple(cards("AS")))]


def words(tag="en"):
    return Words(language(tag), brief=False, seat=0, others=("Anna", "Bruce", "Chloe"))


def test_taking_the_queen_for_nothing_is_found_named_and_priced():
    [mistake] = find_mistakes(RoundAnalysis(BLUNDER))
    assert mistake.better[0] in cards("2S 7S")
    assert (mistake.idea.name, mistake.stake) == ("duck", "queen")
    assert 8 < mistake.cost < 16


@pytest.mark.parametrize(
    ("view", "card", "shot", "idea", "remark"),
    [
        (MOON_TO_STOP, "3H", (3, False), "stop-moon", " This helped Anna's moon through."),
        (MOON_TO_STOP, "3H", (3, True), "stop-moon", " This helped Anna's sun through."),
        (MOON_TO_STOP, "3H", (None, False), "stop-moon", ""),
        (MOON_TO_SHOOT, "5C", (None, False), "shoot", ""),
    ],
)
def test_a_moon_or_a_sun_that_was_missed_or_let_through_is_named(view, card, shot, idea, remark):
    [mistake] = find_mistakes(RoundAnalysis([decision := Decision(view, tuple(cards(card)))]))
    scored, w = RoundScored((0,) * 4, (0,) * 4, *shot), replace(words(), seat=view.seat)
    line = mistake_line(w, decision, mistake, scored, with_round=False)
    assert line.endswith(f" better on average. The idea: {idea_name(w, idea)}.{remark}")


def test_a_missed_moon_that_no_test_of_an_idea_explains_is_named_from_the_rollouts(monkeypatch):
    monkeypatch.setattr(Adviser, "_ideas_between", lambda *_, **__: [])
    decision = Decision(MOON_TO_SHOOT, tuple(cards("5C")))
    [mistake] = find_mistakes(RoundAnalysis([decision]))
    assert (mistake.idea, mistake.stake) == (IdeaInHand("shoot"), "moon")
    why = mistake_details(words(), decision, mistake)[0].speech
    assert why.endswith("It gives you a better chance at the moon.")


def test_a_slight_mistake_without_an_idea_is_told_only_if_there_is_no_other(monkeypatch):
    slight, costly = (Mistake(0, tuple(cards("7S")), cost, None, "queen") for cost in (1.5, 2.5))
    monkeypatch.setattr("copas.coach.review.confirmed_mistakes", lambda _: [slight, costly])
    assert find_mistakes(None) == [costly]
    assert mistake_details(words(), *BLUNDER, costly)[0].speech == (
        "The card to play here: the 7 of spades. "
        "You are then less likely to take the queen of spades."
    )
    monkeypatch.setattr("copas.coach.review.confirmed_mistakes", lambda _: [slight])
    assert find_mistakes(None) == [slight]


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


def test_e_lists_the_costliest_mistakes_each_with_its_idea_its_position_and_practice():
    player = reviewed_round()
    assert player.press("e")[0].startswith("Review of round 1, costliest first.")
    lines = read_menu_items(player)
    costs = [int(line.split(" was ")[1].split()[0]) for line in lines]
    assert 2 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    decisions, w = player.table.seat.decisions(1), player.table.words
    mistakes = player.app._reviewer.worker.review(player.store.record.id, decisions)
    for mistake in mistakes:
        view, move = decisions[mistake.decision]
        hint = Adviser(view, player.table.seat.levels).hint()
        assert mistake.better == hint.move
        assert move[0] not in hint.equal
        if mistake.idea and mistake.idea.form:
            assert mistake.idea in ideas_between(view, hint.move, move, [mistake.stake])
    name = idea_name(w, mistakes[0].idea.name)
    assert f"The idea: {name}." in lines[0]
    player.press("home enter")
    why, *position, explanation, practise, again = read_menu_items(player)
    assert any(line.startswith("Your hand. ") for line in position)
    assert f" here: {w.the_cards(mistakes[0].better)}. " in why
    assert explanation == f"{name}. {idea_explanation(w, mistakes[0].idea.name)}"
    assert (practise, again) == (f"Practise: {name}", "Try again from here")
    finding, waiting = player.screen, player.view
    assert name in player.choose("Practise")[0]
    player.press("escape")
    assert player.screen is finding
    player.press("escape escape")
    assert (player.screen, player.view) == (player.table, waiting)


def test_the_heading_calls_a_sun_a_sun():
    player = Player()
    sun = RoundScored((26, -26, 26, 26), (26, -26, 26, 26), 1, True)
    played_round = PlayedRound("a", player.table.words.others, BLUNDER, sun, None)
    ReviewMenus(player.app.context).show_round(played_round, [])
    assert "sun" in player.last.speech
    assert "moon" not in player.last.speech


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


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_review_of_each_version_keeps_its_mistake_and_gets_the_idea_that_is_true(version):
    path = put("games/reviews/a.json", (SAMPLES / f"review-{version}.json").read_bytes())
    [mistake] = review_of_blunder()
    assert mistake == (0, tuple(cards("2S")), 99.5, mistake.idea, "queen")
    assert (mistake.idea.name, bool(mistake.idea.cards)) == ("duck", True)
    assert json.loads(path.read_text()) == json.loads((SAMPLES / "review-3.json").read_text())


def test_every_kind_of_mistake_that_was_ever_stored_counts_under_an_idea():
    kinds = "own-moon their-moon jack pass-spades pass kept-queen risked-queen lead discard"
    kinds += " took-trick wasted-low endgame"
    slips = [{"decision": 0, "better": "2S", "cost": 2, "habit": each} for each in kinds.split()]
    rounds = {str(n): {"moves": "", "slips": [slip]} for n, slip in enumerate(slips)}
    put("games/reviews/a.json", json.dumps({"version": 2, "rounds": rounds}))
    found = GameStore(home(), WriteQueue(print)).reviews.latest(200)
    assert [each.idea.name in IDEA_NAMES for [each] in found] == [True] * 12


def test_a_damaged_review_is_made_again_and_a_newer_one_is_left_alone(monkeypatch):
    fresh = [Mistake(0, tuple(cards("7S")), 12.0, IdeaInHand("duck"))]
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
    put("games/reviews/a.json", (SAMPLES / "review-3.json").read_text().replace("duck", "dive"))
    assert review_of_blunder() == fresh
    newer = put("games/reviews/a.json", '{"version": 4}')
    assert review_of_blunder() == fresh
    assert newer.read_text() == '{"version": 4}'


def test_one_costly_mistake_is_not_a_habit_and_nor_are_those_without_an_idea():
    ideas = [IdeaInHand("duck")] * 3 + [IdeaInHand("shoot")] + [None] * 3
    mistakes = [Mistake(0, (), 1.0 + index, idea) for index, idea in enumerate(ideas)]
    assert costliest_habits(mistakes) == [("duck", 3, 6.0)]
