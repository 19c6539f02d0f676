"""Adds up the player's games against each friend, who is known only by their name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from copas.table.names import spoken_form
from copas.table.result import DID_NOT_FINISH, GameResult


class FriendRecord(NamedTuple):
    """How the games with one friend went. Only those that the friend finished are compared."""

    name: str  # As it was typed in the latest game.
    games: int
    ahead: int  # The games in which the player finished ahead of the friend.
    behind: int
    ties: int
    wins: int  # The player's.
    their_wins: int
    latest: int  # When the latest game ended, in seconds since 1970.

    @property
    def unfinished(self) -> int:
        """The number of games whose end a computer or another person played for the friend."""
        return self.games - self.ahead - self.behind - self.ties


class _Meeting(NamedTuple):
    name: str
    their_place: int
    result: GameResult


def is_against_friends(result: GameResult) -> bool:
    """Returns whether a game counts. One with hints does, since the friends' hints are unknown."""
    return bool(result.friends) and not result.mostly_computer


def friend_records(results: Iterable[GameResult]) -> list[FriendRecord]:
    """Returns a record for each friend, the most played first. `results` must be oldest first.

    Names that sound alike, such as "João" and "joao", are one friend, as they are at a table.
    """
    key_of = cache(lambda name: spoken_form(name) or name)
    meetings: dict[str, list[_Meeting]] = defaultdict(list)
    for result in filter(is_against_friends, results):
        # A friend who came back under another spelling counts once, by the seat that they finished.
        people = sorted(zip(result.friend_places, result.friends, strict=True))
        for key, (place, name) in {key_of(each[1]): each for each in people}.items():
            meetings[key].append(_Meeting(name, place, result))
    return sorted(map(_record_of, meetings.values()), key=lambda each: (-each.games, -each.latest))


def _record_of(meetings: Sequence[_Meeting]) -> FriendRecord:
    places = [(result.place, theirs) for _, theirs, result in meetings if theirs != DID_NOT_FINISH]
    return FriendRecord(
        name=meetings[-1].name,
        games=len(meetings),
        ahead=sum(own < theirs for own, theirs in places),
        behind=sum(own > theirs for own, theirs in places),
        ties=sum(own == theirs for own, theirs in places),
        wins=sum(own == 1 for own, _ in places),
        their_wins=sum(theirs == 1 for _, theirs in places),
        latest=meetings[-1].result.finished,
    )
