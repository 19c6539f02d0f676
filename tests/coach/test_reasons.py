"""Tests that a hint's reason is what differs between two moves, and that fresh deals agree."""

from dataclasses import replace
from itertools import islice

import pytest
from numpy.random import default_rng

from copas import Game, Rules
from copas.coach import plans
from copas.coach.hints import Adviser, Hint
from copas.coach.odds import nearest_odds
from copas.coach.outlook import LOSS, MOON, THEIR_MOON, WIN, Outcome, Outlook, outcome_predicates
from copas.coach.reasons import CAUSES, TOO_CLOSE, HintReason
from copas.narration import hints, reasons
from copas.narration.language import available_tags
from copas.narration.words import Words
from testkit.player import language
from tests.bots.situations import facing
from tests.rules.positions import cards
from tools.bench.games import sample_positions
from tools.bench.reason_check import is_confirmed

OPENING = "2C 9C TC AC"
UNDER_THE_ACE = facing("3C 4C 5C 2S 3S 6S 7S QS 2H 3H 4H 6H", OPENING, "4S AS 5S")
ALL_WINNERS = facing("KC AD KD QD AS KS AH KH QH JH TH 9H", OPENING)
MOON_TO_STOP = facing(
    "3C 4C 5C 2D 2S 5S 3H KH",
    *(OPENING, "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D", "QH 6H 7H"),
)
QUEEN_DOWN = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KS QS 5S")


def move(text):
    return tuple(cards(text))


def words(view, tag="en", brief=False):
    return Words(language(tag), brief, view.seat, ["Anna", "Bruce", "Chloe"])


def first_hint(view, tag="en"):
    found = Adviser(view).hint()
    return hints.hint(words(view, tag), found, plans.plan_changes(None, view, found))


def test_a_moon_to_stop_is_the_reason_and_becomes_the_plan():
    said = first_hint(MOON_TO_STOP).speech
    assert said.startswith("King of hearts: if you play the 3 of hearts, Anna shoots the moon ")
    assert said.endswith(" The plan: stop Anna's moon.")


def test_a_hand_of_winners_goes_for_the_moon():
    assert first_hint(ALL_WINNERS).speech.endswith(" The plan: shoot the moon.")


def test_the_queen_is_kept_for_the_games_sake_only_when_she_would_lose_it():
    queen, low = move("QS"), move("7S")
    losing, winning = (Adviser(replace(UNDER_THE_ACE, scores=(87, 70, n, 42))) for n in (50, 30))
    assert losing.compare(low, queen)[:2] == LOSS
    assert winning.compare(queen, low)[:2] == WIN


def test_equivalent_cards_have_no_reason_to_tell_them_apart():
    adviser = Adviser(facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KC 5C 6C"))
    assert adviser.hint().reason.name == "all-alike"
    assert adviser.compare(move("3C"), move("4C")) == TOO_CLOSE


def test_a_pass_is_explained_for_each_of_its_cards():
    found = Adviser(Game(seed=44).view(0)).details()
    assert {card for rival in found.reasons for card in found.move if card not in rival} == set(
        found.move
    )
    said = hints.details(wording := words(Game(seed=44).view(0)), found).speech
    reasons_part = said.partition("If you pass the")[0].lower()
    assert all(wording.card(card) in reasons_part for card in found.move)


def test_the_check_in_fresh_deals_refutes_what_is_false():
    low, ace = move("7S"), move("AS")
    true = Adviser(QUEEN_DOWN).compare(low, ace)
    false = [
        *(true._replace(worse=0.5), true._replace(better=true.worse, worse=true.better)),
        *(true._replace(name="their-moon", seat=0), HintReason("hearts", None, 1, 5), TOO_CLOSE),
    ]
    found = [is_confirmed(QUEEN_DOWN, low, ace, r, 200, default_rng(0)) for r in (true, *false)]
    assert true.name == "queen"
    assert found == [True] + [False] * len(false)


@pytest.mark.slow
def test_fresh_deals_confirm_the_reasons_of_a_whole_game():
    random, confirmed = default_rng(0), []
    for view in islice(sample_positions(0), 0, 120, 3):
        best, reason, rival, *_ = Adviser(view).hint()
        if rival:
            confirmed.append(is_confirmed(view, best, rival, reason, 256, random))
    assert len(confirmed) >= 25
    assert sum(confirmed) >= 0.8 * len(confirmed)


@pytest.mark.parametrize(
    ("chance", "spoken"),
    [(0, (0, 1)), (0.01, (1, 50)), (0.31, (1, 3)), (0.99, (49, 50)), (1, (1, 1))],
)
def test_odds_are_small_numbers_and_only_a_certainty_is_told_as_one(chance, spoken):
    assert nearest_odds(chance) == spoken


def hint_with(view, cause, chances):
    """Returns a hint with that reason, in which only the outcomes in `chances` can happen."""
    all_chances = dict.fromkeys(outcome_predicates(view), 0.0) | chances
    return Hint(move("KC"), cause, outlook=Outlook(5.0, all_chances))


def test_a_plan_is_told_when_it_starts_and_when_it_is_dropped_and_not_between():
    plan, told = None, []
    for chance in (0.2, 0.4, 0.2, 0.1, 0.03, 0.0):
        changes = plans.plan_changes(
            plan, ALL_WINNERS, hint_with(ALL_WINNERS, TOO_CLOSE, {MOON: chance})
        )
        plan = plans.plan_after(plan, changes)
        told.append([how for _, how in changes])
    assert told == [[], ["starts"], [], [], ["dropped"], []]


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("tag", available_tags())
def test_every_cause_outcome_and_plan_has_words_of_its_own(tag, brief):
    view = Game(Rules(jack_of_diamonds=True), seed=1).view(0)
    figures = {"hearts": (1, 3), "points": (1, 3), "edge": (0, 0), "close": (0, 0)}
    ends = [(plan, "dropped") for plan in (WIN, MOON, LOSS, Outcome(THEIR_MOON, 1))]
    changes = [*ends, *((plan, "starts") for plan, _ in ends), *((p, "met") for p, _ in ends[2:])]
    for wording in (words(view, tag, brief), words(view, tag).braille):
        instead = reasons.alternative_clause(wording, move("KC"), move("5C"))
        said = [
            reasons.reason(wording, HintReason(name, 1, *figures.get(name, (0.1, 0.5))), instead)
            for name in (*CAUSES, "close")
        ]
        assert all(wording.the_card(*move("5C")) in each for each in said)
        said += [reasons.plans(wording, [plans.PlanChange(*each)]) for each in changes]
        assert len(set(said)) == len(said)
        assert all(each.endswith(".") and "{" not in each for each in said)
