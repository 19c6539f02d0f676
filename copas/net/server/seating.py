"""Who may join a table, and where each sits: people in the order they came, then computers."""

import secrets

from copas.net.messages import Chair, Computer, Hello, Match, Refusal, Standing
from copas.net.server.room_state import GameState, Person, RoomState, key_of
from copas.table.names import distinct, name_problem
from copas.table.record import new_game_id

_SEED_BITS = 128  # Too many to be found from a hand by trying them all.


def enrol(state: RoomState, hello: Hello, *, is_playing: bool) -> Person:
    """Adds a newcomer, or takes back someone who has lapsed."""
    key, lapsed = key_of(hello.token), state.holder_of(hello.token)
    if key in state.removed:
        raise Refusal("removed")
    if is_playing:
        raise Refusal("begun")
    if name_problem(hello.name) and not lapsed:
        raise Refusal("blank-name")
    if not state.people:
        state.setup = hello.setup
    elif state.setup.locked and not lapsed:
        raise Refusal("locked")
    if len(state.people) >= state.setup.rules.players:
        raise Refusal("full")
    state.arrivals += 1
    person = lapsed or Person(state.arrivals, hello.name, key, state.lines_said)
    person.name = distinct(person.name, (each.name for each in state.people))
    state.lapsed = [each for each in state.lapsed if each is not person]
    state.people.append(person)
    return person


def new_game(state: RoomState, standings: list[Standing]) -> GameState:
    setup = state.setup
    chairs = [Chair(person.name, person.id) for person in state.people]
    computers = [Computer(person.name, setup.computers[0].level) for person in state.people]
    for computer in setup.computers[: setup.rules.players - len(chairs)]:
        taken = [chair.name for chair in chairs]
        free = (each.name for each in setup.computers if distinct(each.name, taken) == each.name)
        name = next(free, distinct(computer.name, taken))
        chairs.append(Chair(name, 0))
        computers.append(Computer(name, computer.level))
    match = Match(new_game_id(), setup.rules, chairs, standings)
    return GameState(match, str(secrets.randbits(_SEED_BITS)), computers, [])
