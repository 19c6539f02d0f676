"""Plays many rounds side by side, so that the networks choose for all the tables at once.

That is about twenty times as fast as asking for one move at a time. The player who is studied has
seat 0, and the other seats are the field. Real games follow every move wherever a view or a game's
result is needed, and they would refuse an illegal one.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from copas import Game, Rules, View
from copas.bots.learned.bits import Array, card_of, masks_of, numbers_of
from copas.bots.learned.rollouts import apply_moves
from copas.bots.learned.simulator import SimulatedRounds
from copas.coach.analysis import Decision
from copas.rules.cards import Move
from copas.rules.dealing import shuffled_deal
from copas.rules.game import game_at
from copas.table.moves import make_move


class Turns(NamedTuple):
    """Holds the tables at which a player is to pass or to play."""

    rounds: SimulatedRounds  # A copy, which the player may change.
    seat: int  # The seat that passes. In play, `rounds.turn` has each table's seat.
    tables: Array  # The number of each of these tables, among all that are being played.
    views: Callable[[], list[View]]

    def only(self, chosen: Array) -> "Turns":
        """Returns the tables at those indices."""
        return Turns(
            self.rounds.take(chosen),
            self.seat,
            self.tables[chosen],
            lambda: list(map(self.views().__getitem__, chosen)),
        )


Player = Callable[[Turns], Array]  # Returns each table's move, as a row of card numbers.


def by_view(choose_move: Callable[[View], Move]) -> Player:
    """Returns a player who is asked for one move at a time, and so needs real games."""
    return lambda turns: numbers_of(map(choose_move, turns.views()))


def play_together(
    rounds: SimulatedRounds,
    player: Player,
    field: Player,
    games: Sequence[Game] = (),
    tables: Array | None = None,
) -> list[list[Decision]]:
    """Plays the rounds out. If they have games, it returns the player's decisions in each."""
    rows, decisions = np.arange(len(rounds)), [[] for _ in games]
    tables = rows if tables is None else tables

    def moves_of(who: Player, seats: Array, at: Array) -> Array:
        def views() -> list[View]:
            return [games[row].view(int(seats[row])) for row in at]

        moves = who(Turns(rounds.take(at), int(seats[0]), tables[at], views))
        for row, view, numbers in zip(at, views(), moves, strict=True) if games else ():
            move = tuple(sorted(map(card_of, numbers)))
            make_move(games[row], view.seat, move)
            if view.seat == 0:
                decisions[row].append(Decision(view, move))
        return moves

    if rounds.passing:
        for seat in range(1, rounds.rules.players):
            for cards in moves_of(field, np.full(len(rows), seat), rows).T:
                rounds.pick(rows, np.full(len(rows), seat), cards)
            rounds.picked = 0
        apply_moves(rounds, 0, moves_of(player, np.zeros(len(rows), int), rows))
    while not rounds.over:
        cards = np.zeros(len(rows), np.int64)
        for who, at in ((player, rows[rounds.turn == 0]), (field, rows[rounds.turn != 0])):
            if len(at):
                cards[at] = moves_of(who, rounds.turn, at)[:, 0]
        rounds.play(cards)
    return decisions


def rounds_of(games: Sequence[Game]) -> SimulatedRounds:
    """Loads games that are all at the start of the same round."""
    view = games[0].view(0)
    hands = np.array(
        [[masks_of(game.hand(s)) for s in range(view.rules.players)] for game in games]
    )
    scores = np.array([game.scores for game in games])
    return SimulatedRounds(view.rules, view.pass_offset, hands, scores)


def play_games(
    games: Sequence[Game], player: Player, field: Player
) -> Iterator[tuple[int, list[Decision]]]:
    """Plays new games to their ends. Yields a game's index and the player's decisions, by round."""
    while len(tables := np.flatnonzero([not game.over for game in games])):
        going = [games[table] for table in tables]
        decisions = play_together(rounds_of(going), player, field, going, tables)
        yield from zip(tables.tolist(), decisions, strict=True)


def leads(player: Player, field: Player, count: int, seed: int, *, needs_views: bool) -> Array:
    """Returns how many fewer points the player takes than the field's mean, in each round.

    The rounds are for four players at level scores, with each kind of pass in turn. The same seed
    gives the same deals.
    """
    rules, found = Rules(), []
    for number in range(1, rules.players + 1):
        first = seed + number * count
        games = [_game_at_round(rules, first + n, number) for n in range(count // rules.players)]
        rounds = rounds_of(games)
        play_together(rounds, player, field, games if needs_views else ())
        points = rounds.points()
        found.append(points[:, 1:].mean(1) - points[:, 0])
    return np.concatenate(found)


def _game_at_round(rules: Rules, seed: int, number: int) -> Game:
    """Returns a game at the start of a round with that number's pass, and with no scores."""
    hands, offset = shuffled_deal(rules, seed, 1), rules.pass_offset(number)
    seats = range(rules.players)
    opener = next(seat for seat in seats if rules.opening_card in hands[seat])
    view = replace(
        View.before_deal(rules, 0),
        round_number=number,
        pass_offset=offset,
        hand=hands[0],
        yet_to_pass=tuple(seats) if offset else (),
        turn=None if offset else opener,
    )
    return game_at(view, hands)
