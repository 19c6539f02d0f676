"""Plays seeded games among bots, to give the benchmarks real positions and rounds."""

from collections.abc import Callable, Iterator
from itertools import count

from copas import Game, Rules, View
from copas.bots.levels import choose
from copas.rules.cards import Move
from copas.table.moves import make_move

# Every table size and deck. Four players come up more often, as they do in play.
TABLES = [
    *(Rules(), Rules(3), Rules(jack_of_diamonds=True), Rules(5), Rules()),
    *(Rules(6), Rules(6, deck="no-twos"), Rules(6, deck="jokers")),
]
_SAMPLE_EVERY = 7  # Choices that follow each other in a game are much alike.


def play_round(game: Game, choose_move: Callable[[View], Move]) -> Iterator[tuple[View, Move]]:
    """Plays on to the end of the present round. Yields each view and move just before the move."""
    round_number = game.view(0).round_number
    while not game.over and game.view(0).round_number == round_number:
        view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
        move = choose_move(view)
        yield view, move
        make_move(game, view.seat, move)


def play_game(game: Game, level: str, seed: int = 0) -> Iterator[tuple[View, Move]]:
    """Plays to the end of the game, with that level in every seat."""
    while not game.over:
        yield from play_round(game, lambda view: choose(level, view, seed))


def sample_positions(seed: int) -> Iterator[View]:
    """Yields positions that offer a choice, from games among hard bots at each table in turn."""
    choices = count()
    for number in count():
        game = Game(TABLES[number % len(TABLES)], seed=seed + number)
        for view, _ in play_game(game, "hard"):
            if len(view.legal_cards) != 1 and next(choices) % _SAMPLE_EVERY == 0:
                yield view
