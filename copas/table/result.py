"""Sums up a finished game, for the list of past games and the statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from copas.bots.levels import level_name
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES

MIXED_LEVEL = "mixed"  # This stands for the level of opponents who have different levels.
DID_NOT_FINISH = 0  # This stands for the place of a friend whose seat another played at the end.


class GameResult(NamedTuple):
    """This sums up how a finished game went for the player, for lists and statistics."""

    id: str
    finished: int  # Seconds since 1970.
    players: int
    level: str  # The opponents' level, without a matched one's rating, or MIXED_LEVEL.
    rounds: int
    score: int
    place: int  # The winner has 1, and seats that tie share a place.
    queens: int  # How many times the player took the queen of spades.
    moons: int  # A sun is not also counted as a moon.
    suns: int
    helped: bool = False
    friends: tuple[str, ...] = ()  # The other people's names, in a game with friends.
    mostly_computer: bool = False  # Whether a computer made most of the seat's moves.
    friend_places: tuple[int, ...] = ()  # For each of `friends`: their place, or DID_NOT_FINISH.


def compute_result(
    game_id: str, finished: int, level: str, seat: int, happened: Sequence[events.Event]
) -> GameResult:
    """Works out a seat's result from the events of a whole game."""
    rounds = [event for event in happened if isinstance(event, events.RoundScored)]
    tricks = [event.trick for event in happened if isinstance(event, events.TrickTaken)]
    scores, shots = rounds[-1].scores, [event.sun for event in rounds if event.shooter == seat]
    return GameResult(
        id=game_id,
        finished=finished,
        players=len(scores),
        level=level_name(level),
        rounds=len(rounds),
        score=scores[seat],
        place=place_of(seat, scores),
        queens=sum(trick.winner == seat and QUEEN_OF_SPADES in trick.cards for trick in tricks),
        moons=shots.count(False),
        suns=shots.count(True),
    )


def place_of(seat: int, scores: Sequence[int]) -> int:
    return 1 + sum(score < scores[seat] for score in scores)


def common_level(levels: Sequence[str]) -> str:
    return levels[0] if len(set(levels)) == 1 else MIXED_LEVEL
