"""Counts the keys that a round takes to play, and the words that it takes to hear.

A simulated player makes the expert's moves through the real keys, each by its shortest route.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from itertools import permutations
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from copas import Card, Rules, View
from copas.bots.levels import choose
from copas.settings.commands import COMMAND_GROUPS, COMMANDS_BY_NAME
from copas.settings.preferences import VERBOSITIES
from testkit.listener import Listener
from testkit.player import Player
from tools.bench.report import Measurement, Options

ROUNDS = 3  # The first three rounds of a game all start with a pass.
GAME = {"rules": Rules(limit=1000), "level": "normal"}
# The commands that step the cursor along the hand, and those that jump to a card.
_STEPS = ("next-choice", "previous-choice")
_STEPS += tuple(each.name for each in COMMAND_GROUPS["hand"] if each.name != "rank")
_JUMPS = ("duck",)
_JUMPS += tuple(each.name for each in COMMAND_GROUPS["choosing"] if "highest-" in each.name)

Route = list[str]  # The keys that make one move.


class RouteFinder:
    """Finds the fewest keys for a move, by trying each command on a second player's table."""

    def __init__(self, player: Player, *, one_key_moves: bool) -> None:
        self._player = player
        self._one_key_moves = one_key_moves

    def shortest_route(self, move: Sequence[Card]) -> Route:
        hand = self._player.table.hand
        start = hand.cursor
        best = min((self._route_in_order(start, order) for order in permutations(move)), key=len)
        hand.cursor, hand.marks = start, set()
        return best

    def _route_in_order(self, cursor: Card, cards: Sequence[Card]) -> Route:
        keys: Route = []
        for index, card in enumerate(cards):
            self._player.table.hand.marks = set(cards[:index])
            keys += self._route_to(cursor, card)
            cursor = card
        return [*keys, "enter"] if len(cards) > 1 else keys

    def _route_to(self, start: Card, card: Card) -> Route:
        """Searches the cursor's positions, breadth first, for the keys that mark or play a card."""
        routes, queue = {start: []}, [start]
        ending_in_a_jump = []  # With one-key moves a jump takes its card, and needs no Enter.
        for cursor in queue:
            for keys, reached, is_jump in self._try_commands(cursor, card):
                route = [*routes[cursor], *keys]
                if is_jump and self._one_key_moves:
                    if reached == card:
                        ending_in_a_jump.append(route)
                elif reached not in routes or len(route) < len(routes[reached]):
                    routes[reached] = route
                    queue.append(reached)
        return min([*ending_in_a_jump, [*routes[card], "enter"]], key=len)

    def _try_commands(self, cursor: Card, card: Card) -> Iterator[tuple[Route, Card, bool]]:
        """Yields the keys of each command, the card that it reaches, and whether it is a jump."""
        table = self._player.table
        handlers = table.handlers()
        commands = [
            ([COMMANDS_BY_NAME[name].keys[0]], handlers[name], name in _JUMPS)
            for name in (*_STEPS, *_JUMPS)
        ]
        choosable = set(table.view.legal_cards or table.view.hand) - table.hand.marks
        if sum(each.rank == card.rank for each in choosable) == 1:
            rank_key = str(card)[0].lower().replace("t", "0")
            commands.append((["g", rank_key], partial(handlers["to-rank"], card.rank), True))
        for keys, handler, is_jump in commands:
            table.hand.cursor = cursor
            handler()
            if self._player.last.cue != "refusal":
                yield keys, table.cursor_card, is_jump


@cache
def experts_move(view: View) -> tuple[Card, ...]:
    return choose("expert", view, 0)


@cache
def find_routes(seed: int, one_key_moves: bool) -> list[Route]:
    """Returns the keys for each of the player's moves in a seeded game."""
    routes = []
    with closing(Player(seed=seed, **GAME)) as player:
        finder = RouteFinder(player, one_key_moves=one_key_moves)
        while len(player.table.feed.rounds) < ROUNDS:
            move = experts_move(player.table.seat.view)
            routes.append(finder.shortest_route(move))
            player.table.hand.cursor = move[0]
            player.table.move(move)
            player.wait(1)
    return routes


def play_routes(seed: int, verbosity: str, one_key_moves: bool) -> list[str]:
    """Presses the routes' keys, checks that they make the moves, and returns the lines heard.

    Each route is pressed in no time, once the turn has been heard, so only events are heard whole.
    """
    settings = {"verbosity": verbosity, "one_key_moves": one_key_moves, "pace": "fast"}
    with closing(Listener(seed=seed, voice=450, double_press=0, **GAME, **settings)) as player:
        for route in find_routes(seed, one_key_moves):
            while not (player.table.can_move and player.reader.lines[-1].is_whole):
                player.wait(0.005)
            move, before = experts_move(player.table.seat.view), player.view.hand
            for key in route:
                player.press(key, 0)
            assert set(before) - set(player.view.hand) == set(move), (route, move)
        while len(player.table.feed.rounds) < ROUNDS or not player.reader.lines[-1].is_whole:
            player.wait(0.005)
    return player.reader.heard


def keys_per_round(seeds: range, *, one_key_moves: bool) -> float:
    for seed in seeds:
        play_routes(seed, "terse", one_key_moves)
    return mean(sum(map(len, find_routes(seed, one_key_moves))) for seed in seeds) / ROUNDS


def words_per_round(seeds: range, verbosity: str) -> float:
    lines = [line for seed in seeds for line in play_routes(seed, verbosity, False)]
    words = sum(any(map(str.isalnum, word)) for line in lines for word in line.split())
    return words / len(seeds) / ROUNDS


@contextmanager
def temporary_home() -> Iterator[None]:
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        patch.dict("os.environ", COPAS_HOME=f"{folder}/home"),
    ):
        yield


def run(options: Options) -> Iterator[Measurement]:
    seeds = range(1, 2 if options.short else 11)
    with temporary_home():
        for suffix, one_key_moves in (("", False), (", with one-key moves", True)):
            keys = keys_per_round(seeds, one_key_moves=one_key_moves)
            yield Measurement(f"Keys in a round{suffix}", f"{keys:.1f}")
        for verbosity in VERBOSITIES:
            yield Measurement(
                f"Words in a round, {verbosity}", f"{words_per_round(seeds, verbosity):.0f}"
            )
