"""Identifies a move, writes it as text, and makes it in a game. A move is a pass or a play."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from copas.rules import events
from copas.rules.cards import Card
from copas.rules.errors import IllegalMove
from copas.rules.game import Game
from copas.rules.view import View
from copas.ui_priority import yield_to_ui

MoveIds = frozenset[tuple[int, int]]  # Each item is a `move_id`.


def move_id(view: View) -> tuple[int, int]:
    """Returns the round and the trick of the seat's next move. The pass is trick 0."""
    return view.round_number, 0 if view.must_pass else len(view.tricks) + 1


def merge_move_ids(some: MoveIds | None, more: MoveIds | None) -> MoveIds | None:
    """Returns the union, or None if either set is unknown."""
    return None if some is None or more is None else some | more


def format_move(seat: int, cards: Sequence[Card]) -> str:
    """Returns the seat and then the card played or the three passed, such as "2 QS"."""
    return " ".join(map(str, (seat, *cards)))


def parse_move(move: str) -> tuple[int, tuple[Card, ...]]:
    seat, *codes = move.split()
    return int(seat), tuple(map(Card.parse, codes))


def make_move(game: Game, seat: int, cards: Sequence[Card]) -> list[events.Event]:
    """Plays one card or passes three, and returns the events that follow."""
    return game.play(seat, cards[0]) if len(cards) == 1 else game.pass_cards(seat, cards)


def replay_moves(
    game: Game, moves: Iterable[str]
) -> Iterator[tuple[Game, int, tuple[Card, ...], list[events.Event]]]:
    """Makes each move in `game`. Yields a copy of the game before it, its seat, cards and events.

    Raises ValueError for a move that is malformed or illegal.
    """
    for seat, cards in map(parse_move, moves):
        yield_to_ui()
        try:
            yield copy(game), seat, cards, make_move(game, seat, cards)
        except IllegalMove as error:
            raise ValueError(seat, cards) from error
