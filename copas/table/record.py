"""A game as it is kept: its rules, the seed of its deals, and its moves. The rest is a replay."""

import os
import time
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from copas.coach.review import Decision
from copas.rules import events
from copas.rules.cards import QUEEN_OF_SPADES, Card
from copas.rules.errors import IllegalMove
from copas.rules.game import Game
from copas.rules.variant import Rules

SEAT = 0  # The player's.


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    started: int  # Seconds since 1970.
    rules: Rules
    seed: int
    names: tuple[str, ...]  # The opponents', from the player's left.
    levels: tuple[str, ...]
    moves: tuple[str, ...] = ()  # A seat, then the card played or the three passed: "2 QS".
    heard: int = 0  # How many of the player's events have been announced.
    marks: tuple[Card, ...] = ()
    cursor: Card | None = None
    helped: bool = False  # By a hint or by undo.


class Result(NamedTuple):
    """How a finished game went for the player."""

    id: str
    finished: int
    players: int
    level: str  # The opponents', or "mixed".
    rounds: int
    score: int
    place: int
    queens: int
    moons: int
    suns: int
    helped: bool = False


class UndoPoint(NamedTuple):
    """The game just before one of the player's moves, to review or to return to."""

    game: Game
    moves: int  # Made by then, by all seats.
    seen: int  # Events that the player had been sent.
    move: tuple[Card, ...]

    @property
    def decision(self) -> Decision:
        return Decision(self.game.view(SEAT), self.move)


def in_round(moments: Sequence[UndoPoint], number: int) -> list[UndoPoint]:
    return [moment for moment in moments if moment.decision.view.round_number == number]


class Replay(NamedTuple):
    record: Record
    game: Game
    events: list[events.Event]  # Those that the player may see.
    moments: list[UndoPoint]


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def written_move(seat: int, cards: Sequence[Card]) -> str:
    return " ".join(map(str, (seat, *cards)))


def read_move(move: str) -> tuple[int, tuple[Card, ...]]:
    seat, *codes = move.split()
    return int(seat), tuple(map(Card.parse, codes))


def make_move(game: Game, seat: int, cards: Sequence[Card]) -> list[events.Event]:
    return game.play(seat, cards[0]) if len(cards) == 1 else game.pass_cards(seat, cards)


def replay(record: Record) -> Replay:
    """Raises ValueError if the record is not of a game that could have been played."""
    game = Game(record.rules, record.seed)
    seen, moments = visible(game.opening_events), []
    for count, move in enumerate(record.moves):
        seat, cards = read_move(move)
        if seat == SEAT:
            moments.append(UndoPoint(copy(game), count, len(seen), cards))
        try:
            seen += visible(make_move(game, seat, cards))
        except IllegalMove as error:
            raise ValueError(move) from error
    if record.heard > len(seen):
        raise ValueError(record.heard)
    return Replay(record, game, seen, moments)


def visible(happened: Sequence[events.Event]) -> list[events.Event]:
    return [event for event in happened if event.visible_to(SEAT)]


def result_of(played: Replay, finished: int) -> Result:
    record, scores = played.record, played.game.scores
    rounds = [event for event in played.events if isinstance(event, events.RoundScored)]
    tricks = [event.trick for event in played.events if isinstance(event, events.TrickTaken)]
    shots = [event.sun for event in rounds if event.shooter == SEAT]
    return Result(
        id=record.id,
        finished=finished,
        players=record.rules.players,
        level=record.levels[0] if len(set(record.levels)) == 1 else "mixed",
        rounds=len(rounds),
        score=scores[SEAT],
        place=1 + sum(score < scores[SEAT] for score in scores),
        queens=sum(trick.winner == SEAT and QUEEN_OF_SPADES in trick.cards for trick in tricks),
        moons=shots.count(False),
        suns=shots.count(True),
        helped=record.helped,
    )
