"""Decides who may join a table, and who gets each seat: people in order, then computers."""

import secrets
from collections.abc import Container

from copas.bots.levels import with_rating
from copas.net.limits import MAX_SPECTATORS
from copas.net.messages import (
    MAX_PEOPLE,
    Computer,
    FinalScore,
    Hello,
    Match,
    NetError,
    Role,
    SeatInfo,
)
from copas.net.server.room_state import GameState, Person, RoomState, hash_token
from copas.table.names import make_distinct, name_problem
from copas.table.record import new_game_id

_SEED_BITS = 128  # Too many to be found from a hand by trying them all.


def check_newcomer(state: RoomState, hello: Hello, *, is_playing: bool, is_host: bool) -> None:
    """Raises NetError for someone whom the table cannot take."""
    lapsed = state.person_with_token(hello.token)
    if hash_token(hello.token) in state.removed:
        raise NetError("removed")
    if name_problem(hello.name) and not lapsed:
        raise NetError("blank-name")
    if state.people and state.setup.locked and not (lapsed or is_host):
        raise NetError("locked")
    spectators = len(state.people) - len(state.players)
    has_seat = not is_playing and len(state.players) < state.setup.rules.players
    if len(state.people) >= MAX_PEOPLE or (spectators >= MAX_SPECTATORS and not has_seat):
        raise NetError("full")


def claimed_player(state: RoomState, hello: Hello, connected: Container[int]) -> Person | None:
    """Returns the disconnected player who this newcomer may be, if there is a host to ask."""
    key = hash_token(hello.token)
    is_known = key in state.removed or state.person_with_token(hello.token)
    if is_known or not any(each.hosts and each.id in connected for each in state.people):
        return None
    # A token that has seen one hand may not see another.
    seen = state.game.vacated.get(key) if state.game else None
    absent = [
        each
        for each in state.players
        if each.id not in connected and seen in (None, state.seat_of(each))
    ]
    # The table may have put a number after the name, because someone else has it.
    numbered = make_distinct(hello.name, (p.name for p in state.people if p.id in connected))
    return next((p for p in absent if make_distinct(numbered, [p.name]) != numbered), None)


def add_person(state: RoomState, hello: Hello, *, is_playing: bool) -> Person:
    """Adds a newcomer, or takes back a lapsed person. `assign_roles` may then seat them."""
    key = hash_token(hello.token)
    if not state.people:
        state.setup = hello.setup
    state.arrivals += 1
    person = state.person_with_token(hello.token) or Person(
        state.arrivals, hello.name, key, state.lines_said
    )
    person.role = Role.SPECTATOR if is_playing else Role.WAITING
    taken = [each.name for each in state.people]
    if is_playing and (game := state.game):
        own = game.vacated.get(key)
        taken += [chair.name for seat, chair in enumerate(game.match.chairs) if seat != own]
        game.spectators.append(person.id)
    person.name = make_distinct(person.name, taken)
    state.lapsed = [each for each in state.lapsed if each is not person]
    state.people.append(person)
    return person


def open_seats(state: RoomState, person: Person) -> list[int]:
    """Returns the computers' seats that a spectator may be given in the running game.

    Nobody should see two hands in one game. So a token that left a seat can be given only that
    seat. While a seat that a person left is free, newcomers cannot take a seat that was always a
    computer's. Otherwise that person could rejoin under a new name and see a second hand.
    """
    if not (game := state.game) or person.role not in (Role.ASKING, Role.WAITING):
        return []
    free = [seat for seat, chair in enumerate(game.match.chairs) if not chair.person]
    if person.key in game.vacated:
        return [seat for seat in free if seat == game.vacated[person.key]]
    return [seat for seat in free if seat in game.vacated.values()] or free


def assign_roles(state: RoomState, *, is_playing: bool) -> None:
    """Between games, gives free seats to those who wait. The first player becomes the owner."""
    if not (is_playing or state.players) and state.people:
        state.people[0].role = Role.PLAYER
    for person in state.people:
        if person.role is Role.ASKING and not (is_playing and open_seats(state, person)):
            person.role = Role.WAITING
        is_free = not is_playing and len(state.players) < state.setup.rules.players
        if person.role is Role.WAITING and is_free:
            person.role = Role.PLAYER
    if state.players:
        make_owner(state, state.players[0])


def make_owner(state: RoomState, person: Person) -> None:
    state.people.sort(key=lambda each: each is not person)


def new_game(state: RoomState, final_scores: list[FinalScore], rating: int | None) -> GameState:
    """Seats the players, fills the other seats with computers, and draws a secret seed.

    Matched computers follow `rating` for the whole game, and so does one that stands in later.
    The owner's client sends that rating, and the server cannot know that it is true. A stand-in
    has the level of the table's first computer.
    """
    setup = state.setup
    chairs = [SeatInfo(person.name, person.id, stand_in_until=0) for person in state.players]
    stand_in_level = with_rating(setup.computers[0].level, rating)
    computers = [Computer(person.name, stand_in_level) for person in state.players]
    for computer in setup.computers[: setup.rules.players - len(chairs)]:
        taken = [*(chair.name for chair in chairs), *(person.name for person in state.people)]
        free = (
            each.name for each in setup.computers if make_distinct(each.name, taken) == each.name
        )
        name = next(free, make_distinct(computer.name, taken))
        chairs.append(SeatInfo(name, 0))
        computers.append(Computer(name, with_rating(computer.level, rating)))
    match = Match(new_game_id(), setup.rules, chairs, final_scores)
    spectators = [person.id for person in state.people if person.role is not Role.PLAYER]
    seed = str(secrets.randbits(_SEED_BITS))
    return GameState(match, seed, computers, [], spectators=spectators)
