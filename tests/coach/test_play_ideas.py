"""Checks the ideas that apply to a play: a teacher's examples get them, and none of them lies."""

from dataclasses import replace
from itertools import islice, permutations

import pytest

from copas import Card, Game, Rules, Suit
from copas.bots.levels import choose
from copas.coach.ideas import EVERY_OUTCOME, IDEA_NAMES, idea_named, ideas_between, ideas_of
from copas.coach.knowledge import CardKnowledge
from copas.coach.outlook import POINTS, Outcome
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, of_suit
from copas.rules.tricks import beats
from tests.bots.situations import facing
from tests.rules.positions import cards
from tools.bench import true_deals
from tools.bench.games import TABLES, play_round

OPENING = "2C 9C TC AC"  # Seat 3 wins it.
ANNAS_RUN = (OPENING, "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D")
JACK = {"jack_of_diamonds": True}

LOW_SPADES = facing("3C KC 2D 9D KD 3S 6S 7S 2H 5H 9H QH", OPENING)
ACE_OF_SPADES = facing("3C 4C KC 2D 9D KD 3S 6S AS 2H 9H QH", OPENING)
THE_QUEEN = facing("3C 4C KC 5D 3S 6S QS 2H 3H 5H 9H QH", OPENING)
HEART_ON_TRICK = facing("3C 4C 5C 2D 7D AD 3S 6S 7S 2H 9H QH", OPENING, "9D 4H")
NO_DIAMONDS = facing("3C 4C 5C 6C 3S 6S QS 2H 3H 5H 9H AH", OPENING, "9D")
NO_DIAMONDS_NOR_QUEEN = facing("3C 4C 5C 6C 3S 6S AS 2H 3H 5H 9H AH", OPENING, "9D")
ON_SPADES = facing("3C 4C 5C 2D 7D AD 3S JS AS 2H 9H QH", OPENING, "9S")
FIRST_TRICK = facing("6C AC 2D 7D 9D AD 3S 6S 7S 2H 5H 9H QH", "2C")
AFTER_A_VOID = facing("3C 7C 9D KD 3S 6S 7S 2H 5H 9H QH", OPENING, "AD 4H 3D 4D")
ONE_EXIT = facing("6C QC KC 2D KD AD JS KS AS JH QH KH", OPENING)
MOON_TO_STOP = facing("3C 4C 5C 2D 2S 5S 3H KH", *ANNAS_RUN, "QH 6H 7H")
STOPPER = facing("3C 4C 5C KC 2S 5S 3H KH", *ANNAS_RUN, "JD 6S 9D")
ALL_WINNERS = facing("3C KC AD KD QD AS KS AH KH QH JH TH", OPENING)
JACK_ON_TRICK = facing("3C 4C 5C 2D 7D AD 3S 6S 7S 2H 9H QH", OPENING, "JD", **JACK)


def with_scores(view, own, taker, others):
    """Returns the view with these scores for its seat, the trick's leader and everybody else."""
    scores = {view.seat: own, view.trick[0].seat: taker}
    return replace(view, scores=tuple(scores.get(seat, others) for seat in range(4)))


def told(view, better, worse, proved=()):
    found = ideas_between(view, (Card.parse(better),), (Card.parse(worse),), proved)
    return [" ".join([each.name, each.form, *map(str, each.cards)]) for each in found]


EXAMPLES = [
    (HEART_ON_TRICK, "7D", "AD", "duck points 9D"),
    (HEART_ON_TRICK, "7D", "2D", "keep-low duck 7D 2D"),
    (NO_DIAMONDS, "QS", "AH", "drop-queen discard"),
    (NO_DIAMONDS, "AH", "9H", "shed-high heart AH"),
    (NO_DIAMONDS_NOR_QUEEN, "AS", "AH", "shed-catcher discard AS"),
    (ON_SPADES, "JS", "AS", "under-queen follow AS"),
    (FIRST_TRICK, "AC", "6C", "clean-trick first AC"),
    (THE_QUEEN, "5D", "KC", "void queen"),
    (THE_QUEEN, "3C", "3S", "hide-queen lead"),
    (LOW_SPADES, "7S", "KD", "flush-queen lead"),
    (LOW_SPADES, "2D", "9D", "lose-lead sure 2D"),
    (ACE_OF_SPADES, "2D", "3S", "guards keep AS"),
    (ONE_EXIT, "6C", "2D", "exit-card keep 2D"),
    (AFTER_A_VOID, "3C", "KD", "count-suit void"),
    (MOON_TO_STOP, "KH", "3H", "stop-moon take KH"),
    (STOPPER, "KC", "KH", "stopper keep KH"),
    (ALL_WINNERS, "AD", "3C", "shoot lead AD"),
    (with_scores(NO_DIAMONDS, 40, 10, 50), "2H", "6C", "aim-at-leader give 2H"),
    (with_scores(NO_DIAMONDS, 10, 90, 50), "QS", "AH", "end-game give QS"),
    (with_scores(NO_DIAMONDS, 60, 90, 50), "AH", "QS", "prolong-game spare QS"),
    (JACK_ON_TRICK, "AD", "7D", "jack take AD"),
]


@pytest.mark.parametrize(("view", "better", "worse", "idea"), EXAMPLES)
def test_a_teachers_example_gets_its_idea_first_and_only_one_way(view, better, worse, idea):
    assert told(view, better, worse)[0] == idea
    assert idea not in told(view, worse, better)


def test_every_idea_has_an_example():
    assert {idea.split()[0] for *_, idea in EXAMPLES} == set(IDEA_NAMES)


def test_a_warning_names_the_card_that_the_worse_play_spends():
    assert "keep-low keep 2D" in told(LOW_SPADES, "KC", "2D")
    assert "keep-low keep 2D" not in told(LOW_SPADES, "KC", "9D")


def test_a_moon_that_is_not_plain_to_see_waits_for_proof():
    view = facing("3C 4C 5C KC 2S 5S 6S 7S 3H 9H AH", OPENING, "AD 2H 3D 4D", "KD 8S 5D")
    assert "stopper keep AH" not in told(view, "KC", "AH")
    assert "stopper keep AH" in told(view, "KC", "AH", proved={"their-moon"})


def test_the_last_round_of_a_daily_deal_cannot_be_prolonged():
    view = with_scores(NO_DIAMONDS, 60, 90, 50)
    last = replace(view, rules=replace(view.rules, rounds=view.round_number))
    assert "prolong-game spare QS" not in told(last, "AH", "QS")


@pytest.fixture(scope="module")
def positions():
    """Views with a choice, with every seat's true hand, at every table and under house rules."""
    house = Rules(moon_subtracts=True, points_on_first_trick=True, queen_breaks_hearts=True)
    found = []
    for seed, rules in enumerate([*TABLES, house, Rules(5, **JACK), Rules(3, 30, **JACK)]):
        game = Game(rules, seed=seed)
        for _ in range(2):
            for view, _ in play_round(game, lambda view: choose("easy", view, 0)):
                if len(view.legal_cards) > 1:
                    found.append((view, [game.view(seat).hand for seat in range(rules.players)]))
    return found


def is_true_in_the_deal(view, hands, card, idea):
    """Checks what a sentence states as certain against the hidden hands. None if it states none."""
    players = view.rules.players
    to_play = [(view.seat + step) % players for step in range(1, players - len(view.trick))]
    later = [each for seat in to_play for each in hands[seat]]
    out = [each for seat in range(players) if seat != view.seat for each in hands[seat]]
    table = [play.card for play in view.trick]
    led = (table or [card])[0].suit
    loses = card.suit is not led or any(beats(each, card) for each in table)
    wins = not loses and not any(beats(each, card) for each in later)
    scorers = {trick.winner for trick in view.tricks if any(c.penalty for c in trick.cards)}
    own, spades = of_suit(view.hand, card.suit), of_suit(view.hand, Suit.SPADES)
    match idea.name, idea.form:
        case "duck", "points":
            return loses and idea.count == sum(each.penalty for each in table) > 0
        case ("duck", "queen" | "risk") | ("keep-low", "duck") | ("shed-high", "under"):
            return loses
        case "drop-queen", "discard" | "follow":
            return loses and card == QUEEN_OF_SPADES
        case "lose-lead", "sure":
            return min(of_suit(out, card.suit)) > card
        case "shed-catcher", "follow":
            return QUEEN_OF_SPADES in out and (loses or QUEEN_OF_SPADES not in later)
        case "shed-high", "cheap":
            return QUEEN_OF_SPADES not in [*later, *table, card]
        case "clean-trick", "last":
            return not later and not any(each.penalty for each in [*table, card])
        case "flush-queen", "lead":
            return QUEEN_OF_SPADES in out and max(spades) < QUEEN_OF_SPADES
        case "void", _:
            return len(own) == 1 + (idea.form == "short")
        case "count-suit", "void":
            return idea.seat in to_play and not of_suit(hands[idea.seat], idea.suit)
        case "count-suit", "gone" | "dead" | "few":
            return len(of_suit(out, idea.suit)) == idea.count
        case "shoot", _:
            return scorers <= {view.seat} and (wins or idea.form != "lead")
        case "stop-moon" | "stopper", _:
            return scorers == {idea.seat} - {None} and (wins or idea.form != "lead")
        case "jack", "cash":
            return wins and card == JACK_OF_DIAMONDS and view.rules.jack_of_diamonds
    return None


def test_each_sentence_has_its_facts_and_is_true_of_the_hidden_hands(positions):
    checked = set()
    for view, hands in positions:
        for card in view.legal_cards:
            for idea in ideas_of(view, (card,), EVERY_OUTCOME):
                facts = set(idea_named(idea.name).forms[idea.form].facts.split())
                named = {"cards": idea.cards, "suit": idea.suit, "seat": idea.seat is not None}
                assert all(named.get(fact, True) for fact in facts), idea
                assert card not in idea.against and set(idea.against) <= set(view.hand), idea
                if (is_true := is_true_in_the_deal(view, hands, card, idea)) is not None:
                    assert is_true, (idea, card, view)
                    checked.add((idea.name, idea.form))
    assert len(checked) >= 30


def test_a_sentence_is_never_given_both_ways_and_equivalent_cards_get_the_same_ideas(positions):
    for view, _ in positions[::3]:
        known, moves = CardKnowledge(view), [(card,) for card in view.legal_cards]
        for one, other in islice(permutations(moves, 2), 30):
            between = ideas_between(view, one, other, EVERY_OUTCOME)
            assert not set(between) & set(ideas_of(view, other, EVERY_OUTCOME)), (one, other, view)
            if known.are_equivalent(one + other):
                assert not between
                names = [{each.name for each in ideas_of(view, move)} for move in (one, other)]
                assert names[0] == names[1], (one, other, view)


def test_the_benchmark_plays_on_in_the_true_deal():
    """Seat 1 can follow the first spade with the queen, under the ace, or let seat 3 shoot."""
    deal = [
        "2C 3C 4C AC 2D 3D 4D 5D 2S 3S AS 2H 3H",
        "5C 6C 7C 6D 7D 8D 4S QS 4H 5H 6H 7H 8H",
        "8C 9C TC 9D TD JD 5S 6S 7S 8S 9H TH JH",
        "JC QC KC QD KD AD 9S TS JS KS QH KH AH",
    ]
    game = Game(Rules(no_passing=True), seed=0, deals=[list(map(cards, deal))])
    for card in cards("2C 5C 8C JC QC AC 6C 9C AS"):
        game.play(game.turn, card)
    position = true_deals.TruePosition(before := game.view(1), (), game, ("normal",) * 4)
    dropped, kept = (true_deals.RoundEnd(position, (c,)) for c in cards("QS 4S"))
    assert dropped.points_below() - kept.points_below() >= 10
    outcomes = [Outcome("their-queen", 0), Outcome("their-moon", 3), POINTS]
    assert list(map(dropped.amount_of, outcomes)) == [1, 0, 0]
    assert list(map(kept.amount_of, outcomes)) == [0, 1, 26]
    assert game.view(1) == before
    near_the_end = true_deals.with_scores(position, (90, 40, 50, 30), seed=1)
    wins = [true_deals.RoundEnd(near_the_end, (c,)).wins_game() for c in cards("QS 4S")]
    assert wins == [True, False]
