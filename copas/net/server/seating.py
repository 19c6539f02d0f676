"""Sets a new game out: people in the order they came, then computer players."""

import secrets
import time

from copas.net.messages import Chair, Computer, Match, Standing
from copas.net.server.room_state import KeptGame, RoomState
from copas.table.names import distinct

_SEED_BITS = 128  # Too many to be found from a hand by trying them all.


def new_game(kept: RoomState, standings: list[Standing]) -> KeptGame:
    setup = kept.setup
    chairs = [Chair(person.name, person.id) for person in kept.people]
    computers = [Computer(person.name, setup.computers[0].level) for person in kept.people]
    for computer in setup.computers[: setup.rules.players - len(chairs)]:
        taken = [chair.name for chair in chairs]
        free = (each.name for each in setup.computers if distinct(each.name, taken) == each.name)
        name = next(free, distinct(computer.name, taken))
        chairs.append(Chair(name, 0))
        computers.append(Computer(name, computer.level))
    game_id = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"
    seed = str(secrets.randbits(_SEED_BITS))
    return KeptGame(Match(game_id, setup.rules, chairs, standings), seed, computers, [])
