"""Measures the game with 10,000 finished games stored, while it grades them for the rating."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from copas import Game, Rules
from copas.rules.variant import PLAYER_COUNTS
from copas.storage.game_format import encode_game
from copas.storage.practice import DEAL_LOG_FORMAT, DealLog
from copas.table.moves import format_move
from copas.table.record import GameRecord
from copas.table.replay import Replay
from testkit.waiting import wait_for
from testkit.wheel import install_wheel
from tools.bench.games import play_game
from tools.bench.linux import open_desktop
from tools.bench.report import Measurement, Options, latency_rows, milliseconds
from tools.bench.window_timer import GAME_FLAGS, WindowTimer

_SECONDS_BETWEEN_GAMES = 8 * 3600
_SECONDS_TO_SETTLE = 15  # After a first start, the index of results is built in the background.


def record_game(players: int, level: str, seed: int = 1) -> GameRecord:
    game, others = Game(Rules(players), seed), players - 1
    moves = tuple(format_move(view.seat, move) for view, move in play_game(game, level, seed))
    return GameRecord("a", 0, game.rules, seed, ("Ana",) * others, (level,) * others, moves)


def store_games(home: Path, count: int) -> None:
    """Stores copies of a few real games, of each table size, with dates spread over the years."""
    records = [record_game(size, level) for size in PLAYER_COUNTS for level in ("easy", "normal")]
    games = [(record, Replay(record).result(0)) for record in records]
    folder = home / "games/finished"
    folder.mkdir(parents=True)
    (home / "started").touch()  # A player with games is past the welcome.
    random, deals = Random(1), DealLog()
    for number in range(count):
        record, result = random.choice(games)
        when = int(time.time()) - number * _SECONDS_BETWEEN_GAMES
        name = f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(when))}-{number:08x}"
        record = replace(record, id=name, started=when)
        result = result._replace(id=name, finished=when)
        (folder / f"{name}.json").write_bytes(encode_game(record, result))
        deals.add({name: f"{number}/4"})  # With a repeated seed, a game would count as practice.
    (home / "games/deals.json").write_bytes(DEAL_LOG_FORMAT.encode_json(deals))


def time_progress(timer: WindowTimer, openings: int) -> list[float]:
    """Goes from the main menu to the progress, and times each Enter that opens it."""
    for key in ("y", "Return", "y"):
        timer.time_key(key, 0.5)
    times = []
    for _ in range(openings):
        seconds, text = timer.time_key("Return", 0.1)
        if "rating" not in text:
            raise RuntimeError(f"expected the progress, and heard: {text}")
        times.append(seconds)
        timer.time_key("Escape", 0.3)
    return times


def run(options: Options) -> Iterator[Measurement]:
    games, starts, keys, openings = (100, 2, 24, 2) if options.short else (10_000, 9, 400, 20)
    with open_desktop() as (sandbox, timer):
        copas = install_wheel(sandbox.folder)
        home = sandbox.folder / "full"
        store_games(home, games)
        full = ["env", f"COPAS_HOME={home}", copas]
        empty = ["env", f"COPAS_HOME={sandbox.folder / 'empty'}", copas]

        with timer.running(full, stays_busy=True):
            wait_for((home / "rating.json").exists, "the first grades")
            time.sleep(_SECONDS_TO_SETTLE)
            times = time_progress(timer, openings)
        yield Measurement(
            f"Opening the progress of {games:,} games, median", milliseconds(median(times))
        )

        with_games, without = timer.time_starts([full, empty], starts)
        yield Measurement(
            "Start with those games, relative to none", f"{with_games / without:.2f} times"
        )

        [key_times] = timer.time_keys([[*full, *GAME_FLAGS]], 1, keys, stays_busy=True)
        yield from latency_rows("Key to speech while they are graded", key_times.seconds)
