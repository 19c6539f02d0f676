"""Chooses the tables that a server's lobby shows to anyone who asks."""

from collections.abc import Iterable
from typing import NamedTuple

from copas.net import limits
from copas.net.server.room import Room


class ListedTable(NamedTuple):
    """All that a stranger may know of a listed table."""

    name: str
    owner: str
    people: int  # How many of the seats people have.
    seats: int
    is_playing: bool


def listed_tables(rooms: Iterable[tuple[str, Room]]) -> list[ListedTable]:
    """Returns the listed tables that a newcomer could enter, those yet to start first.

    A table is left out while its owner is disconnected, since nobody could then start its game.
    """
    tables = [
        ListedTable(
            name,
            state.people[0].name,
            len(state.players),
            state.setup.rules.players,
            room.is_playing,
        )
        for name, room in rooms
        if (state := room.state).setup.listed
        and not state.setup.locked
        and state.people
        and state.people[0].id in room.clients
        and len(state.people) - len(state.players) < limits.MAX_SPECTATORS
    ]
    tables.sort(key=lambda table: (table.is_playing, table.people >= table.seats))
    return tables[: limits.MAX_LISTED]
