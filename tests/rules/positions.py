"""Sets up positions in a few words, for the tests of the rules and of all that builds on them."""

from contextlib import contextmanager
from copy import deepcopy

import pytest

from copas import Card, Game, IllegalMove, Rules, Suit
from copas.rules.variant import DECKS, PLAYER_COUNTS

TABLES = [(players, DECKS[0]) for players in PLAYER_COUNTS] + [(6, deck) for deck in DECKS[1:]]
each_table = pytest.mark.parametrize(("players", "deck"), TABLES)
# For a costly test: two tables always, and the rest under --all.
two_tables = pytest.mark.parametrize(
    ("players", "deck"),
    [
        pytest.param(*table, marks=[] if table in (TABLES[1], TABLES[-1]) else pytest.mark.slow)
        for table in TABLES
    ],
)

A_SUIT_EACH = ("2C-AC", "2D-AD", "2S-AS", "2H-AH")


def cards(text):
    """Parse cards such as "2C QS", where "4H-7H" is a run in one suit."""
    found = []
    for word in text.split():
        low, high = Card.parse(word[:2]), Card.parse(word[-2:])
        found += [Card(low.suit, rank) for rank in range(low.rank, high.rank + 1)]
    return found


def deal(*hands):
    return [cards(hand) for hand in hands]


def position(*hands, **options):
    """Return a game with these hands and, unless it is asked for, no passing."""
    rules = Rules(**{"players": len(hands), "no_passing": True} | options)
    return Game(rules, seed=0, deals=[deal(*hands)])


def play(game, text):
    """Play these cards in turn, and return the events."""
    return [event for card in cards(text) for event in game.play(game.turn, card)]


def legal(game):
    return game.legal_cards(game.turn)


def pass_first_three(game):
    seats = range(game.rules.players)
    return [event for seat in seats for event in game.pass_cards(seat, game.hand(seat)[:3])]


def first_legal(view):
    return view.legal_cards[0]


def finish_round(game, choose=first_legal):
    """Play to the end of this round, and return the events."""
    number = game.view(0).round_number
    happened = pass_first_three(game) if game.view(0).must_pass else []
    while not game.over and game.view(0).round_number == number:
        happened += game.play(game.turn, choose(game.view(game.turn)))
    return happened


def of_kind(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def shooting_deal(rules, shooter, *, loses_first_trick):
    """Deal the top cards to the shooter, with the opening card if it is to lose the first trick."""
    by_rank = sorted(rules.cards, key=lambda card: (card.rank, card.suit is Suit.CLUBS))
    strong = by_rank[-rules.hand_size :]
    if loses_first_trick:
        strong[0] = rules.opening_card
    rest = [card for card in rules.cards if card not in strong]
    hands = [rest[other :: rules.players - 1] for other in range(rules.players - 1)]
    return [*hands[:shooter], strong, *hands[shooter:]]


def helping(shooter):
    """Return a way to choose cards in which the shooter plays high and the others play low."""
    return lambda view: (max if view.seat == shooter else min)(
        view.legal_cards, key=lambda card: card.rank
    )


@contextmanager
def refused(game, reason):
    """The move in this block must be refused for this reason, and change nothing."""
    before = deepcopy(vars(game))
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert refusal.value.reason == reason
    assert vars(game) == before
