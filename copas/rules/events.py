"""What happens in a game. A kind of event cannot be made until it says who may see it."""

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
    number: int
    pass_offset: int


class HandDealt(_Private):
    """The cards that a seat was dealt."""

    __slots__ = ()


class CardsPassed(_Private):
    """The three cards that a seat gave away."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class PassChosen(_Public):
    """A seat has passed; which cards stays its secret."""

    seat: int


class CardsReceived(_Private):
    """The three cards that a seat got, once all had chosen."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class TurnStarted(_Public):
    seat: int


@dataclass(frozen=True, slots=True)
class CardPlayed(_Public):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class HeartsBroken(_Public):
    """Hearts may be led from now on."""


@dataclass(frozen=True, slots=True)
class TrickTaken(_Public):
    trick: Trick
    points: int


@dataclass(frozen=True, slots=True)
class RoundScored(_Public):
    """`shooter` took every penalty card; with `sun`, every trick too."""

    points: tuple[int, ...]
    scores: tuple[int, ...]
    shooter: int | None
    sun: bool


@dataclass(frozen=True, slots=True)
class GameOver(_Public):
    winners: tuple[int, ...]
