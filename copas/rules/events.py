"""Defines the events of a game. Each kind says which seats may see it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from copas.rules.cards import Card
from copas.rules.tricks import Trick

__all__ = [
    "CardPlayed",
    "CardsPassed",
    "CardsReceived",
    "Event",
    "GameOver",
    "HandDealt",
    "HeartsBroken",
    "PassChosen",
    "RoundScored",
    "RoundStarted",
    "TrickTaken",
    "TurnStarted",
]


class Event(ABC):
    """Something that happened in a game.

    `visible_to` is abstract, so that a new kind of event cannot leak cards by default.
    """

    __slots__ = ()

    @abstractmethod
    def visible_to(self, seat: int) -> bool: ...


class _Public(Event):
    __slots__ = ()

    def visible_to(self, seat: int) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class _Private(Event):
    seat: int
    cards: tuple[Card, ...]

    def visible_to(self, seat: int) -> bool:
        return seat == self.seat


@dataclass(frozen=True, slots=True)
class RoundStarted(_Public):
    """A round has begun. Its pass goes `pass_offset` seats to the left, and 0 means no pass."""

    number: int
    pass_offset: int


class HandDealt(_Private):
    """A seat was dealt these cards."""

    __slots__ = ()


class CardsPassed(_Private):
    """A seat gave these three cards away."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PassChosen(_Public):
    """A seat has passed. The other seats do not learn which cards."""

    seat: int


class CardsReceived(_Private):
    """A seat received these three cards, after all seats had chosen."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class TurnStarted(_Public):
    """A seat is to play."""

    seat: int


@dataclass(frozen=True, slots=True)
class CardPlayed(_Public):
    """A seat played a card to the trick."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class HeartsBroken(_Public):
    """Hearts may be led from now on."""


@dataclass(frozen=True, slots=True)
class TrickTaken(_Public):
    """A trick was won. `points` includes any bonus, such as the jack's."""

    trick: Trick
    points: int


@dataclass(frozen=True, slots=True)
class RoundScored(_Public):
    """A round has ended, with these points and new totals by seat.

    `shooter` is the seat that took every penalty card, if one did. `sun` says that it also scored a
    sun, by taking every trick.
    """

    points: tuple[int, ...]
    scores: tuple[int, ...]
    shooter: int | None
    sun: bool


@dataclass(frozen=True, slots=True)
class GameOver(_Public):
    """The game has ended, and these seats share the win."""

    winners: tuple[int, ...]
