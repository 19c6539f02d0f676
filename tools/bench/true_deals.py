"""Plays games among mixed levels, and tries a move on the deal that was really dealt.

Everything here runs in the real `Game`, with each seat's real level. It shares no sampler and no
simulator with the coach, so a fault in those cannot confirm itself.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import count
from operator import sub
from random import Random
from statistics import fmean
from typing import NamedTuple

from copas import Game, Rules, View
from copas.bots.levels import choose
from copas.coach.outlook import Outcome
from copas.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Move, Suit, of_suit
from copas.rules.game import game_at
from copas.rules.scoring import cards_taken, penalties
from copas.table.moves import make_move
from tools.bench.games import play_round

_LEVELS = ("easy", "normal", "hard")
PLAYS_ON_AS = "hard"  # The advised seat's own level, after the move that is tried.


class TruePosition(NamedTuple):
    """A seat's turn, with the whole game behind its view."""

    view: View
    played: Move  # The move that the seat's own level went on to make.
    game: Game
    levels: tuple[str, ...]  # By seat.


def true_rounds(
    seed: int, tables: Sequence[Rules], among: Sequence[str] = _LEVELS, first: int | None = None
) -> Iterator[list[TruePosition]]:
    """Yields the turns of round after round, from games at each of the tables in turn.

    Each game is played to its end, or for its `first` rounds.
    """
    for number in count():
        rules = tables[number % len(tables)]
        levels = tuple(Random(seed + number).choices(among, k=rules.players))
        game = Game(rules, seed=seed + number)
        while not game.over and (first is None or game.view(0).round_number <= first):
            moves = play_round(game, _choices_of(levels))
            yield [TruePosition(view, move, copy(game), levels) for view, move in moves]


def with_scores(position: TruePosition, scores: Sequence[int], seed: int) -> TruePosition:
    """Returns the same cards in a game with those scores, whose later rounds the seed deals."""
    view = replace(position.view, scores=tuple(scores))
    if view.must_pass:  # Every seat chooses its pass again.
        view = replace(view, yet_to_pass=tuple(range(len(scores))))
    seen = map(position.game.view, range(len(scores)))
    hands = [each.hand + (each.gave if view.must_pass else ()) for each in seen]
    return position._replace(view=view, game=game_at(view, hands, seed))


class RoundEnd:
    """The end of a round that is played on from a position, after a move that is tried there."""

    def __init__(self, position: TruePosition, move: Move) -> None:
        self._view, self._game = position.view, copy(position.game)
        self._seat, levels = position.view.seat, list(position.levels)
        levels[self._seat] = PLAYS_ON_AS
        self._choose = _choices_of(levels)
        make_move(self._game, self._seat, move)
        # A choice is never of the round's last card, so at least one move follows.
        *_, (self._last, _) = play_round(self._game, self._choose)

    def points_below(self, other: int | None = None) -> float:
        """Returns how far the seat's points were under another's, or under the table's mean."""
        points = list(map(sub, self._game.scores, self._view.scores))
        return (fmean(points) if other is None else points[other]) - points[self._seat]

    def wins_game(self) -> bool:
        """Plays the rest of the game, and returns whether the seat is among its winners."""
        game = copy(self._game)
        while not game.over:
            list(play_round(game, self._choose))
        return self._seat in game.winners

    def amount_of(self, outcome: Outcome) -> float:
        return amount_of(outcome, self._view, self._last, self._game)


def amount_of(outcome: Outcome, view: View, last: View, game: Game) -> float:
    """Returns 1 if what was foretold at `view` happened and 0 if not, or its hearts or points.

    `last` is the view just before the round's last card, and `game` is the game just after it.
    """
    seat = view.seat if outcome.seat is None else outcome.seat
    tricks = (*last.tricks, game.view(seat).last_trick)
    taken = cards_taken(game.rules, tricks)
    scorers = [each for each, cards in enumerate(taken) if penalties(cards)]
    # A moon cancels the queen and the hearts.
    counted = taken[seat] if len(scorers) > 1 else []
    is_lost = game.over and view.seat not in game.winners
    return {
        "trick": tricks[len(view.tricks)].winner == seat,
        "queen": QUEEN_OF_SPADES in counted,
        "their-queen": QUEEN_OF_SPADES in counted,
        "moon": scorers == [seat] and not is_lost,
        "their-moon": scorers == [seat],
        "jack": JACK_OF_DIAMONDS in taken[seat],
        "win": seat in game.winners,
        "loss": is_lost,
        "hearts": len(of_suit(counted, Suit.HEARTS)),
        "points": game.scores[seat] - view.scores[seat],
    }[outcome.name]


@lru_cache(maxsize=2048)  # Playing on often repeats the moves that were really made.
def move_of(level: str, view: View) -> Move:
    return tuple(sorted(choose(level, view, 0)))


def _choices_of(levels: Sequence[str]):
    return lambda view: move_of(levels[view.seat], view)
