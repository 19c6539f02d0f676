"""Tests that a hint gives a true idea in few words, and that nothing said later contradicts it."""

import pickle
from dataclasses import replace
from itertools import islice, product
from random import Random
from types import SimpleNamespace

import pytest

from copas import Game, Rules
from copas.bots.levels import choose
from copas.coach.advantage import Advantage, advantage_of
from copas.coach.differences import Difference, differences, outlook_beside
from copas.coach.hints import HINT_SEED, WORSE, Adviser, Hint
from copas.coach.ideas import IDEAS, IdeaInHand, ideas_between
from copas.coach.moons import MoonUnderWay
from copas.coach.odds import nearest_odds
from copas.coach.outlook import (
    HEARTS,
    LOSS,
    MOON,
    POINTS,
    QUEEN,
    THEIR_MOON,
    TRICK,
    WIN,
    Outcome,
    outcome_predicates,
    outlook_of,
)
from copas.narration import advantage, hints
from copas.narration.ideas import idea_sentence
from copas.narration.language import available_tags
from copas.narration.words import Words
from copas.rules.cards import Suit
from testkit.player import language
from tests.bots.situations import facing
from tests.rules.positions import cards
from tools.bench.games import TABLES, play_round

OPENING = "2C 9C TC AC"
UNDER_THE_ACE = facing("3C 4C 5C 2S 3S 6S 7S QS 2H 3H 4H 6H", OPENING, "4S AS 5S")
ALL_WINNERS = facing("KC AD KD QD AS KS AH KH QH JH TH 9H", OPENING)
ANNAS_RUN = (OPENING, "AD 2H 3D 4D", "AS QS 3S 4S", "KD 4H 5D 6D", "QD 5H 7D 8D")
MOON_TO_STOP = facing("3C 4C 5C 2D 2S 5S 3H KH", *ANNAS_RUN, "QH 6H 7H")
QUEEN_DOWN = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KS QS 5S")
WORD_FOR_MOON = {"en": "moon", "pt-BR": "lua", "es": "luna", "fr": "chelem"}


def move(text):
    return tuple(cards(text))


def words(view, tag="en", brief=False, names=("Anna", "Bruce", "Chloe", "Dora", "Emil")):
    return Words(language(tag), brief, view.seat, names[: view.rules.players - 1])


def told(view, found=None, tag="en"):
    """Returns the speech of each press in turn."""
    found, wording = found or Adviser(view).hint(), words(view, tag)
    return [each.speech for each in (hints.hint(wording, found), *hints.more(wording, found))]


def test_the_card_comes_first_then_the_idea_and_a_second_press_gives_the_odds():
    found = Adviser(MOON_TO_STOP).hint()
    first, second, third = told(MOON_TO_STOP, found)
    assert (found.idea.name, found.rival) == ("stop-moon", move("3H"))
    assert first == f"King of hearts, because {idea_sentence(words(MOON_TO_STOP), found.idea)}"
    assert second.startswith("If you play the 3 of hearts, Anna shoots the moon ")
    assert "moon" in third


def test_a_pass_is_compared_with_passing_a_high_card_and_not_a_low_one():
    view = Game(Rules(), seed=300).view(0)
    assert view.hand == move("3C 6C 8C 2D 5D 6D JD 5S AS 2H 3H 7H 9H")
    found = Adviser(view, best=move("8C 5S AS")).hint()
    assert (found.idea.name, found.rival) == ("shed-catcher", move("8C JD 5S"))


def test_a_hand_of_winners_goes_for_the_moon():
    assert "moon" in told(ALL_WINNERS)[0]


def test_a_moon_is_named_even_when_the_card_is_forced():
    view = facing("3C 4C 5C 2D 2S 5S 3H KH", *ANNAS_RUN, "JD 6H 7H")
    assert told(view)[0] == "2 of diamonds, forced. Anna threatens the moon."


@pytest.mark.parametrize("tag", available_tags())
def test_with_nothing_at_stake_the_hint_is_the_card_and_one_word(tag):
    alike = facing("3C 4C 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KC 5C 6C")
    for view in (alike, facing("3C 4D 5D 8D KD 2S 7S AS 3H 6H 9H QH", OPENING, "KC 5C 6C")):
        found = Adviser(view).hint()
        said = told(view, found, tag)[0]
        assert not found.advantage
        assert len(said.split()) == 4
        assert words(view, tag).card(*found.move) in said


def test_one_costly_card_among_equal_ones_is_never_overlooked():
    found = Adviser(QUEEN_DOWN).hint()
    assert found.worse[0] == found.rival[0] == move("AS")[0]
    assert found.advantage.cost > 5


def test_the_queen_is_kept_for_the_games_sake_only_when_she_would_lose_it():
    queen, low = move("QS"), move("7S")
    losing, winning = (Adviser(replace(UNDER_THE_ACE, scores=(87, 70, n, 42))) for n in (50, 30))
    assert losing.advantage(low, queen).difference.outcome == LOSS
    assert winning.advantage(queen, low).difference.outcome == WIN


@pytest.mark.parametrize(
    ("good", "bad", "ending"),
    [
        ("7S", "2S AS KH", "hearts."),
        ("7S 2S", "AS KH 3C", "The 2 of spades also works."),
        ("7S 2S 4S", "AS KS", "Just avoid the ace and the king."),
        ("7H 2H 4H", "QH KH", "Avoid the queen of hearts."),
        ("7S 2S 4S", "AC", "Any other will do."),
        ("7S 2S 4S", "KH 3C 4D", "Any of your spades will do."),
        ("4S 2S 7S", "KH 3C AS", "The 7 of spades or lower will do."),
        ("JS 9S 7S", "KH 3C 2S", "The 7 of spades or higher will do."),
        ("7S 2C 4D", "KH 3H 9H", "Just avoid hearts."),
        ("7S 2C 4D", "KH 3H 9S", "Above all, avoid the king of hearts."),
    ],
)
def test_equal_cards_are_told_by_what_they_share_or_by_what_to_avoid(good, bad, ending):
    (best, *equal), worse = move(good), move(bad)
    over = Advantage((best,), worse[-1:], 2.0, difference=Difference(HEARTS, 1, 3, True))
    said = told(QUEEN_DOWN, Hint((best,), advantage=over, equal=tuple(equal), worse=worse))[0]
    assert said.endswith(ending)


def test_an_equal_card_that_breaks_the_idea_is_not_offered():
    over = Advantage(move("4D"), move("2S"), 2.0, IdeaInHand("void", "last", suit=Suit.DIAMONDS))
    found = Hint(move("4D"), advantage=over, equal=move("KS"), worse=move("QS 2S"))
    assert "king" in told(QUEEN_DOWN, found)[0]
    said = told(QUEEN_DOWN, found._replace(is_idea_shared=False))[0]
    assert "king" not in said
    assert said.endswith("Hold back the queen of spades.")


def test_a_queen_that_has_been_named_is_not_named_again():
    risk, idea = Difference(QUEEN, 0.0, 0.5, True), IdeaInHand("hide-queen", "follow")
    over = Advantage(move("7S"), move("QS"), 2.0, idea, True, risk)
    found = Hint(move("7S"), advantage=over, equal=move("2S 3S"), worse=move("QS"))
    first, second, _ = told(QUEEN_DOWN, found)
    assert first.endswith("Keep her hidden. Any other will do.")
    assert second.startswith("If you play the queen of spades, you take her half the time.")


def test_a_moon_is_not_urged_beside_an_idea_about_avoiding_points():
    over = Advantage(move("4D"), move("2S"), 2.0, IdeaInHand("hide-queen", "lead", count=2))
    found = Hint(move("4D"), advantage=over, moon=MoonUnderWay(QUEEN_DOWN.seat, "try"))
    assert told(QUEEN_DOWN, found)[0].endswith("A moon is also possible.")


def test_because_needs_the_rollouts_and_an_idea_that_they_contradict_is_dropped():
    duck, flush, void = (IdeaInHand(name) for name in ("duck", "flush-queen", "void"))
    queen, hearts = Difference(QUEEN, 0.1, 0.4, True), Difference(HEARTS, 1, 4, True)
    trick, moon = Difference(TRICK, 0.1, 0.9, True), Difference(MOON, 0.5, 0.1, True)

    def chosen(ideas, *found):
        result = advantage_of(move("7S"), move("AS"), 3.0, ideas, found)
        return result.idea, result.is_cause

    assert chosen([duck, flush], queen) == (flush, True)
    assert chosen([flush, duck], hearts, trick) == (duck, True)
    assert chosen([void], hearts) == (void, True)
    assert chosen([void], hearts, trick) == (void, False)
    assert chosen([flush], hearts) == (flush, False)
    assert chosen([flush], queen._replace(is_clear=False)) == (flush, False)
    assert chosen([flush], queen._replace(worse=0.15)) == (flush, False)
    assert chosen([flush], hearts, queen._replace(better=0.6)) == (None, False)
    assert chosen([duck], hearts, trick._replace(better=1.0)) == (None, False)
    assert chosen([void], moon, hearts) == (None, False)
    assert chosen([drop := IdeaInHand("drop-queen"), void], hearts) == (drop, False)
    shoot, keep = IdeaInHand("shoot"), IdeaInHand("keep-low", against=move("AS"))
    assert chosen([shoot], moon) == (shoot, True)
    assert chosen([shoot], Difference(MOON, 0.1, 0, True)) == (None, False)
    assert chosen([flush, keep], hearts) == (flush, False)
    assert chosen([keep], hearts, Difference(MOON, 0.6, 0.6, False)) == (None, False)
    stopper, theirs = (
        IdeaInHand("stopper", seat=1),
        Difference(Outcome(THEIR_MOON, 1), 0, 0.4, True),
    )
    unproved, slight = stopper._replace(needs_proof=True), theirs._replace(is_clear=False)
    assert chosen([void, unproved], theirs) == (unproved, True)
    assert chosen([unproved], slight) == chosen([stopper], hearts) == (None, False)
    assert chosen([stopper], slight) == (stopper, False)
    aim = IdeaInHand("aim-at-leader", seat=1)
    on_leader = Difference(Outcome("their-queen", 1), 0.6, 0.2, True)
    assert chosen([aim], on_leader) == (aim, True)
    assert chosen([aim], on_leader._replace(better=0.22, is_clear=False)) == (None, False)


def random_rollouts(random, count):
    queen, moon, trick, ending = (random.random() for _ in range(4))

    def rollout():
        seat, is_over = QUEEN_DOWN.seat, random.random() < ending / 2
        taker, hearts = seat if random.random() < queen else 0, random.randrange(6)
        is_won = random.random() < 0.5
        return SimpleNamespace(
            points=hearts + 13 * (taker == seat),
            hearts=hearts,
            trick_taker=seat if random.random() < trick else 0,
            queen_taker=taker,
            jack_taker=None,
            shooter=random.choice((0, seat)) if random.random() < moon / 3 else None,
            won=is_over and is_won,
            lost=is_over and not is_won,
        )

    return [rollout() for _ in range(count)]


def test_whatever_the_rollouts_the_odds_never_speak_for_the_worse_move():
    random, view, causes = Random(0), QUEEN_DOWN, 0
    for _ in range(150):
        better, worse = (random_rollouts(random, 40) for _ in range(2))
        ideas = [IdeaInHand(each.name) for each in random.sample(IDEAS, 3)]
        found = differences(view, better, worse)
        result = advantage_of(move("7S"), move("AS"), 1.0, ideas, found)
        causes += result.is_cause
        if difference := result.difference:
            is_wanted = difference.outcome.name in ("win", "moon", "jack", "their-queen")
            assert (difference.better > difference.worse) == is_wanted
            assert not difference.is_chance or len(set(map(nearest_odds, difference[1:3]))) == 2
        best, other = outlook_of(view, better), outlook_beside(view, better, worse, is_worse=True)
        assert other.points is None or other.points >= best.points
        assert outlook_beside(view, better, worse, is_worse=False).points in (None, best.points)
        if result.idea and result.idea.name == "flush-queen":
            assert other.chances[QUEEN] >= best.chances[QUEEN]
        if difference and difference.is_chance:
            assert other.chances[difference.outcome] == difference.worse
    assert 20 < causes < 130


@pytest.mark.usefixtures("light_search")
@pytest.mark.parametrize("rules", TABLES[:4] + TABLES[-1:], ids=lambda rules: rules.players)
def test_in_real_positions_the_hint_the_odds_and_the_forecasts_agree(rules):
    played = play_round(Game(rules, seed=5), lambda view: choose("normal", view, 0))
    for view, _ in islice(played, 0, None, 13):
        adviser = Adviser(view)
        found = pickle.loads(pickle.dumps(adviser.hint()))
        assert set(found.move) == set(choose("expert", view, HINT_SEED))
        assert bool(found.advantage) == any(cost >= WORSE for cost in adviser.costs().values())
        if found.idea:
            proved = [found.advantage.difference.outcome.name] if found.advantage.is_cause else []
            assert found.idea in ideas_between(view, found.move, found.rival, proved)
        assert view.must_pass or {*found.move, *found.equal, *found.worse} == {*view.legal_cards}
        # A visitor's every question goes to a fresh adviser, which must still agree.
        if found.rival:
            assert Adviser(view).forecast_details(found.rival).advantage == found.advantage
        for card in found.equal[:1]:
            assert not Adviser(view).forecast_details([card]).advantage
        assert adviser.forecast(found.move).outlook == found.outlook
        for tag in available_tags():
            assert len(told(view, found, tag)[0].split()) < 25


@pytest.mark.parametrize("tag", available_tags())
def test_every_idea_fits_in_24_words_and_a_moon_is_named_beside_any_of_them(tag):
    view, two = QUEEN_DOWN, move("KS AS")
    moons = [None, MoonUnderWay(1, "threat"), MoonUnderWay(1, "unstoppable")]
    moons += [MoonUnderWay(view.seat, "try"), MoonUnderWay(view.seat, "unlikely")]
    usual, long = words(view, tag), words(view, tag, names=["Ana da Silva e Souza"] * 3)
    for idea, moon in product(IDEAS, moons):
        for form in idea.forms:
            is_pass = form.startswith("pass")
            best, rival = map(move, ("QH JD AC", "QH JD 3C") if is_pass else ("QH", "3C"))
            seat = 1 if "seat" in idea.forms[form].facts else None
            in_hand = IdeaInHand(idea.name, form, two[: 2 - is_pass], Suit.CLUBS, seat, 2)
            over = Advantage(best, rival, 2.0, in_hand, is_cause=True)
            equal = () if is_pass else move("2S 5D")
            found = Hint(best, advantage=over, equal=equal, worse=rival, moon=moon)
            for wording in (long, usual):
                said = hints.hint(wording, found)
                assert len(said.speech.split()) < 25
                assert not moon or WORD_FOR_MOON[tag] in said.speech.lower(), said.speech
            assert said.braille.startswith(usual.braille.cards(usual.ordered(best)))
            assert moon or idea_sentence(usual, in_hand) in said.speech, (idea.name, form)


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("tag", available_tags())
def test_without_an_idea_each_difference_is_a_short_fact_of_its_own(tag, brief):
    view, pair = Game(Rules(jack_of_diamonds=True), seed=1).view(0), (move("KC"), move("5C"))
    found = [Difference(each, 0.1, 0.5, True) for each in (*outcome_predicates(view), TRICK)]
    found += [Difference(HEARTS, 1, 3, True), Difference(POINTS, 1, 3, True), None]
    advantages = [Advantage(*pair, 2.0, difference=each) for each in found]
    for wording, say in product(
        (words(view, tag, brief), words(view, tag).braille), (advantage.why, advantage.odds)
    ):
        said = [say(wording, each) for each in advantages]
        assert all(wording.the_card(*pair[1]) in each for each in said)
        assert len(set(said)) == len(said)
    for each in advantages:
        said = hints.hint(words(view, tag, brief), Hint(pair[0], advantage=each)).speech
        assert len(said.split()) < 25
        assert words(view, tag, brief).the_card(*pair[1]) in said


@pytest.mark.parametrize(
    ("chance", "spoken"),
    [(0, (0, 1)), (0.01, (1, 50)), (0.31, (1, 3)), (0.99, (49, 50)), (1, (1, 1))],
)
def test_odds_are_small_numbers_and_only_a_certainty_is_told_as_one(chance, spoken):
    assert nearest_odds(chance) == spoken
