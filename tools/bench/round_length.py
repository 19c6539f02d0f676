"""The words, keys and seconds of a round. Run: python -m tools.bench.round_length [--games N]

The expert's moves are made through the real keys, by the shortest route, and eSpeak NG times the
speech.
"""

import argparse
import io
import subprocess
import wave
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import permutations
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

from copas import Card, Rules
from copas.bots.levels import choose
from copas.narration.language import available_tags
from copas.rules.view import View
from copas.settings.commands import COMMAND_GROUPS, COMMANDS_BY_NAME
from copas.settings.preferences import VERBOSITIES
from testkit.listener import Listener
from testkit.player import Player
from tools.hearing.stand_in import private_home

VOICE = 450
ROUNDS = 3  # Those of a game that start with a pass.
TABLE = {"rules": Rules(limit=1000), "level": "normal"}
WALKS = (
    "next-choice",
    "previous-choice",
    *(c.name for c in COMMAND_GROUPS["hand"] if c.name != "rank"),
)
JUMPS = ("duck", *(c.name for c in COMMAND_GROUPS["choosing"] if c.name.startswith("highest-")))
Route = list[str]


class Setup(NamedTuple):
    name: str
    has_jumps: bool = True
    settings: Sequence[str] = ()


SETUPS = (
    Setup("Tab and the arrows alone", has_jumps=False),
    Setup("With the jumps"),
    Setup("Forced cards played", settings=("auto_play",)),
    Setup("One-key moves", settings=("one_key_moves",)),
    Setup("Both settings", settings=("one_key_moves", "auto_play")),
)


class Router:
    """The finder of shortest routes, which tries each key on a silent player at the same table."""

    def __init__(self, scout: Player, setup: Setup) -> None:
        self._scout = scout
        self._setup = setup

    def route(self, move: Sequence[Card]) -> Route:
        hand = self._scout.table.hand
        start = hand.cursor
        best = min((self._in_order(start, order) for order in permutations(move)), key=len)
        hand.cursor, hand.marks = start, set()
        return best

    def _in_order(self, cursor: Card, cards: Sequence[Card]) -> Route:
        keys: Route = []
        for at, card in enumerate(cards):
            self._scout.table.hand.marks = set(cards[:at])
            keys += self._to(cursor, card)
            cursor = card
        return [*keys, "enter"] if len(cards) > 1 else keys

    def _to(self, start: Card, card: Card) -> Route:
        """To mark or play it."""
        at_once = "one_key_moves" in self._setup.settings
        routes, found, edge = {start: []}, [], [start]
        for cursor in edge:
            for keys, reached, is_jump in self._steps(cursor, card):
                route = [*routes[cursor], *keys]
                if is_jump and at_once:
                    found += [route] if reached == card else []
                elif reached not in routes or len(route) < len(routes[reached]):
                    routes[reached] = route
                    edge.append(reached)
        return min([*found, [*routes[card], "enter"]], key=len)

    def _steps(self, cursor: Card, card: Card) -> Iterator[tuple[Route, Card, bool]]:
        table = self._scout.table
        handlers = table.handlers()
        steps = [([COMMANDS_BY_NAME[name].keys[0]], handlers[name], False) for name in WALKS]
        if self._setup.has_jumps:
            steps += [([COMMANDS_BY_NAME[name].keys[0]], handlers[name], True) for name in JUMPS]
            choosable = set(table.view.legal_cards or table.view.hand) - table.hand.marks
            if sum(each.rank == card.rank for each in choosable) == 1:
                rank = str(card)[0].lower().replace("t", "0")
                steps.append((["g", rank], partial(handlers["to-rank"], card.rank), True))
        for keys, handler, is_jump in steps:
            table.hand.cursor = cursor
            handler()
            if self._scout.last.cue != "refusal":
                yield keys, table.cursor_card, is_jump


@cache
def experts_move(view: View) -> tuple[Card, ...]:
    return choose("expert", view, 0)


@cache
def routes(seed: int, setup: Setup) -> list[Route]:
    """The keys of each move that the player makes."""
    found = []
    with closing(Player(seed=seed, **TABLE)) as scout:
        while len(scout.table.feed.rounds) < ROUNDS:
            move = experts_move(scout.table.seat.view)
            if len(scout.view.legal_cards) != 1 or "auto_play" not in setup.settings:
                found.append(Router(scout, setup).route(move))
            scout.table.hand.cursor = move[0]
            scout.table.move(move)
            scout.wait(1)
    return found


@cache
def speaking_time(tag: str, text: str, words_a_minute: int) -> float:
    command = ["espeak-ng", "-v", tag, "-s", str(words_a_minute), "-z", "--stdin", "--stdout"]
    sound = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(sound)) as heard:
        return len(heard.readframes(len(sound))) / heard.getsampwidth() / heard.getframerate()


def play(seed: int, setup: Setup, tag: str, verbosity: str, *, sounds: bool = True) -> Listener:
    """Each move is made, in no time, once its turn has been heard. Only events are then heard."""
    chosen = dict.fromkeys(setup.settings, True) | {"volume": 70 * sounds, "double_press": 0}
    player = Listener(
        tag, seed=seed, voice=VOICE, pace="fast", verbosity=verbosity, **TABLE, **chosen
    )
    with closing(player):
        for route in routes(seed, setup):
            while not (player.table.can_move and player.reader.lines[-1].is_whole):
                player.wait(0.005)
            move, before = experts_move(player.table.seat.view), player.view.hand
            for key in route:
                player.press(key, 0)
            assert set(before) - set(player.view.hand) == set(move), (route, move)
        while len(player.table.feed.rounds) < ROUNDS or not player.reader.lines[-1].is_whole:
            player.wait(0.005)
    return player


def words_in_round(player: Listener) -> float:
    words = " ".join(player.reader.heard).split()
    return sum(any(map(str.isalnum, word)) for word in words) / ROUNDS


def keys_in_round(setup: Setup, seeds: range) -> float:
    """Of routes that are seen to make the moves."""
    for seed in seeds:
        play(seed, setup, "en", "terse")
    return mean(sum(map(len, routes(seed, setup))) for seed in seeds) / ROUNDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.round_length")
    parser.add_argument("--games", type=int, default=10)
    seeds = range(1, parser.parse_args().games + 1)
    with private_home():
        print("Keys a round, which are the same in every language and verbosity")
        for setup in SETUPS:
            print(f"  {setup.name}: {keys_in_round(setup, seeds):.1f}")
        print(f"Words and seconds a round, at fast pace, with eSpeak NG at {VOICE} words a minute")
        for tag in available_tags():
            full = 0.0
            for verbosity, sounds in (*((each, True) for each in VERBOSITIES), ("terse", False)):
                with patch("testkit.screen_reader.speaking_time", partial(speaking_time, tag)):
                    played = [play(s, SETUPS[1], tag, verbosity, sounds=sounds) for s in seeds]
                words = mean(map(words_in_round, played))
                seconds = mean(player.loop.time for player in played) / ROUNDS
                full = full or words
                name = f"{tag}, {verbosity}{'' if sounds else ' with no sounds'}"
                print(f"  {name}: {words:.0f} words, {words / full:.0%} of full, {seconds:.1f} s")


if __name__ == "__main__":
    main()
