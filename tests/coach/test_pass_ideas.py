"""Checks the ideas that apply to a pass: that a teacher's example gets them, and that none lies."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from copas import Card, Game, Rules, View
from copas.coach.ideas import idea_named, ideas_between, ideas_of
from copas.coach.ideas.passes import PASS_TESTS
from copas.rules.cards import QUEEN_OF_SPADES, Suit, of_suit
from tools.bench.games import TABLES

PLAIN = "3C 4C 9C KC 2D 5D 8D 9D TS AS 3H 9H QH"
STRONG = "QC KC AC 3D AD 2S KS AS 4H JH QH KH AH"
WITH_JACK, NO_TWOS = Rules(jack_of_diamonds=True), Rules(6, deck="no-twos")


def cards(codes):
    return tuple(sorted(map(Card.parse, codes.split())))


def to_pass(hand, rules=None, scores=None):
    rules = rules or Rules()
    scores = scores or (0,) * rules.players
    return View(
        rules=rules, seat=0, scores=scores, pass_offset=1, yet_to_pass=(0,), hand=cards(hand)
    )


def reasons(view, better, worse):
    return [
        " ".join([each.name, each.form, *map(str, each.cards), str(each.count)])
        for each in ideas_between(view, cards(better), cards(worse))
    ]


@pytest.mark.parametrize(
    ("hand", "better", "worse", "reason"),
    [
        (PLAIN, "AS 9H QH", "KC 9H QH", "shed-catcher pass AS 1"),
        (PLAIN, "AS KC QH", "AS KC 9D", "shed-high pass-heart QH 1"),
        (PLAIN, "AS 9D QH", "AS TS QH", "guards pass-keep-spades 1"),
        (PLAIN, "AS 9D QH", "AS 2D QH", "keep-low pass 2D 0"),
        (PLAIN.replace("AS", "QS"), "QS 9H QH", "KC 9H QH", "guards pass-queen 1"),
        ("9C QC 2D 5D 8D 9D 3S 7S TS QS 3H 4H QH", "9C QC QH", "QC 9D QH", "void pass 2"),
        (
            "9C QC 2D 5D 8D 9D 3S 7S TS QS 3H 4H QH",
            "QC 9D QH",
            "QC QS QH",
            "guards pass-keep-queen 3",
        ),
        (STRONG, "3D 2S 4H", "AS KH AH", "shoot pass 2S 0"),
    ],
)
def test_a_better_pass_gets_the_reason_that_a_teacher_would_give(hand, better, worse, reason):
    assert reasons(to_pass(hand), better, worse)[0] == reason


def test_a_card_that_both_passes_shed_is_no_reason_for_either():
    view = to_pass("9C QC 7D KD AD 3S 7S TS JS 2H 3H 4H 5H")
    assert reasons(view, "QC KD AD", "QC AD 3S")[:2] == ["shed-high pass KD 0", "void pass-short 0"]


def test_a_doubtful_moon_is_named_only_once_rollouts_have_shown_it():
    view, passed = to_pass("3C 4C KC AC 7D 4S AS 5H JH AH", Rules(5)), cards("7D 4S 5H")
    assert "shoot" not in {idea.name for idea in ideas_of(view, passed)}
    assert ideas_of(view, passed, proved={"moon"})[0].name == "shoot"
    weak = ideas_of(to_pass(PLAIN), cards("3C 2D 3H"), proved={"moon"})
    assert "shoot" not in {idea.name for idea in weak}


def test_the_rules_and_the_scores_change_what_is_true():
    hand, names = "KC 7D AD 3S 7S QS 2H 3H 4H 5H 8H 9H TH", lambda found: {e.name for e in found}
    keeps, sheds = cards("QS 9H TH"), cards("KC AD TH")
    assert "jack" not in names(ideas_of(to_pass(hand), keeps))
    assert reasons(to_pass(hand, WITH_JACK), "7D 9H TH", "AD 9H TH")[0] == "jack pass AD 0"
    assert not any(cards("AD") == e.cards for e in ideas_of(to_pass(hand, WITH_JACK), sheds))

    assert "clean-trick" in names(ideas_of(to_pass(hand), keeps))
    for view in (
        to_pass(hand, Rules(points_on_first_trick=True)),
        to_pass("KC 7D AD 4S 7S QS 9H TH", NO_TWOS),  # A spade opens.
    ):
        assert "clean-trick" not in names(ideas_of(view, keeps))

    assert "aim-at-leader" in names(ideas_of(to_pass(hand, scores=(60, 10, 40, 40)), keeps))
    assert "aim-at-leader" not in names(ideas_of(to_pass(hand, scores=(60, 40, 10, 40)), keeps))


def check_sentence(view, passed, idea):
    """Restates what each sentence claims, from the hand alone."""
    kept = [card for card in view.hand if card not in passed]
    guards = {card for card in of_suit(view.hand, Suit.SPADES) if card.rank < 12}
    is_kept = "keep" in idea.form or idea.name in ("keep-low", "clean-trick", "stopper", "jack")
    assert set(idea.cards) <= set(kept if is_kept else passed)
    filled = {fact for fact in ("cards", "suit", "seat", "count") if getattr(idea, fact)}
    assert filled <= set(idea_named(idea.name).forms[idea.form].facts.split())
    if idea.name in ("guards", "shed-catcher"):
        assert idea.count == len(guards)
        assert guards <= set(kept) if is_kept else idea.count <= 2
    if idea.form.endswith("queen") or idea.name == "aim-at-leader":
        assert QUEEN_OF_SPADES in (kept if is_kept else passed)
    if idea.name == "shed-catcher":
        assert QUEEN_OF_SPADES not in kept
    if idea.name == "void":
        assert of_suit(passed, idea.suit)
        assert len(of_suit(kept, idea.suit)) <= (idea.form == "pass-short")
    if idea.name == "shed-high" or idea.form == "pass-covered":
        assert idea.count == sum(card.rank <= 6 for card in of_suit(view.hand, idea.suit))
    if idea.name == "clean-trick":
        assert tuple(of_suit(kept, Suit.CLUBS)) == idea.cards


def test_every_form_is_met_and_is_literally_true_at_every_table():
    random, met = Random(1), set()
    views = [
        replace(Game(rules, seed=seed).view(0), scores=(50, *[0] * (rules.players - 1)))
        for seed, rules in enumerate(TABLES * 10)
    ]
    for view in [*views, to_pass(STRONG)]:
        for passed in random.sample(list(combinations(view.hand, 3)), 40):
            for idea in ideas_of(view, passed):
                check_sentence(view, passed, idea)
                met.add((idea.name, idea.form))
    assert met == {(name, form) for name, (_, forms) in PASS_TESTS.items() for form in forms}
