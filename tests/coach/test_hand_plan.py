"""Checks the plan for a hand: its danger, and what to aim at."""

import pytest

from copas import Card, Game, Rules, View
from copas.coach.hand_plan import PLAN_FORMS, plan_for
from copas.coach.ideas import IDEA_NAMES
from copas.rules.cards import QUEEN_OF_SPADES, of_suit
from tools.bench.games import TABLES
from tools.bench.hand_plans import played_hands


def after_pass(hand, rules):
    return View(rules=rules, seat=0, scores=(0,) * rules.players, hand=tuple(sorted(hand)))


def gist(idea):
    facts = [*map(str, idea.cards), idea.suit and idea.suit.name.lower(), idea.count]
    return " ".join(map(str, [idea.name, *filter(None, facts)]))


@pytest.mark.parametrize(
    ("hand", "danger", "aim"),
    [
        ("3C 4C 9C KC 8D 9D 5S QS 2H 3H 5H 9H QH", "guards 1", "drop-queen diamonds 2"),
        ("3C 4C 9C KC 8D TS AS 2H 3H 5H 8H 9H QH", "shed-catcher AS 1", "void AS diamonds 1"),
        ("3C 4C 7C TC KC 2D 4D 8D TD 3S 5S KS 4H", "shed-catcher KS 2", "duck 7"),
        ("3C 4C 9C 2D 5D 8D 3S 6S 7S 9H JH QH KH", "shed-high KH", "flush-queen 3"),
        ("8C 9C JC QC KC 2D 3S 6S 7S 2H 3H 9H JH", "exit-card 8C clubs 5", "void KC diamonds 1"),
        ("3C 4C 9C 2D 5D 8D TD 3S 6S 7S 2H 4H 8H", "stopper", "stop-moon"),
        ("3C 4C 9C 2D 5D 3S 4S 6S 7S KS 2H 4H AH", None, "stopper AH"),
        ("3C 4C 9C 7D AD 3S 4S 6S 7S KS 2H 4H QH", None, "clean-trick AD"),
        ("3C 4C QC 2D 5D 3S 4S 6S 7S KS 2H 4H QH", None, "duck 9"),
        ("QC KC AC KD AD QS KS AS TH JH QH KH AH", None, "shoot 12"),
    ],
)
def test_the_plan_names_this_hands_danger_and_an_aim_that_answers_it(hand, danger, aim):
    plan = plan_for(after_pass(map(Card.parse, hand.split()), Rules()))
    assert (plan.danger and gist(plan.danger), gist(plan.aim)) == (danger, aim)


def test_the_aim_is_not_about_the_card_that_the_hint_plays_now():
    hand = "7C AC 3D 4D 9D 3S 4S 6S 7S KS 2H 4H QH"
    view = after_pass(map(Card.parse, hand.split()), Rules())
    assert gist(plan_for(view).aim) == "clean-trick AC"
    assert plan_for(view, (Card.parse("AC"),)).aim.name == "duck"


def test_there_is_a_plan_only_between_the_pass_and_the_first_card():
    game = Game(Rules(), seed=1)
    for seat in range(4):
        assert plan_for(game.view(0)) is None
        game.pass_cards(seat, game.hand(seat)[:3])
    for _ in range(4):
        seat = game.turn
        assert plan_for(game.view(seat))
        game.play(seat, game.legal_cards(seat)[0])
        assert plan_for(game.view(seat)) is None
    assert plan_for(Game(Rules(no_passing=True), seed=1).view(0))


def test_every_hand_gets_a_plan_that_is_true_of_its_own_cards():
    random_hands = (
        (Game(rules, seed=seed).hand(0), rules) for seed, rules in enumerate(TABLES * 100)
    )
    met = set()
    for hand, rules in [
        *random_hands,
        ([card for card in Rules().cards if card.rank > 10][3:], Rules()),
    ]:
        for idea in filter(None, plan_for(after_pass(hand, rules))):
            met.add((idea.name, idea.form))
            assert set(idea.cards) <= set(hand)
            if idea.suit:
                assert idea.count == len(of_suit(hand, idea.suit))
            if idea.name in ("guards", "drop-queen", "shed-catcher", "flush-queen"):
                assert (QUEEN_OF_SPADES in hand) == (idea.name in ("guards", "drop-queen"))
            if idea.name == "void":
                assert idea.cards[0].suit is not idea.suit
    assert met == {(name, form) for name, forms in PLAN_FORMS.items() for form in forms}
    assert PLAN_FORMS.keys() <= set(IDEA_NAMES)


def test_hands_warned_of_the_queen_really_take_her_more_often():
    took = {True: [], False: []}
    for hand in played_hands(Rules(), 0, 150):
        took[hand.claim in ("guards", "shed-catcher")].append(hand.happened["You take the queen"])
    assert sum(took[True]) / len(took[True]) > 2 * sum(took[False]) / len(took[False])
