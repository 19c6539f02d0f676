"""Measures Copas with many games kept, and being graded. Run: python -m tools.bench.storage"""

import sys
import time
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from threading import Thread

from copas.bots.levels import LEVELS, choose
from copas.cli.play import SWITCH_INTERVAL
from copas.rules.game import Game
from copas.rules.variant import PLAYER_COUNTS, Rules
from copas.storage.assessor import BackgroundGrader
from copas.storage.game_format import encode_game
from copas.storage.game_store import GameStore
from copas.storage.practice import DEAL_LOG_FORMAT, DealLog
from copas.storage.write_queue import WriteQueue
from copas.table.record import GameRecord, format_move, make_move, replay_moves
from copas.table.replay import Replay
from copas.ui_priority import postpone_idle_work
from testkit.sandbox import open_sandbox
from testkit.waiting import wait_for
from testkit.wheel import install_wheel
from tools.bench.keyboard import Keyboard
from tools.bench.linux import (
    GAME,
    SHORT_TURNS,
    Bench,
    SocketEar,
    print_differences,
    print_ratios,
    print_starts,
)

GAMES = 10_000
OPENINGS = 20
_SECONDS_BETWEEN_GAMES = 8 * 3600


def played_game(players: int, level: str, seed: int) -> GameRecord:
    game, moves = Game(Rules(players=players), seed), []
    while not game.over:
        view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
        cards = choose(level, view, seed)
        make_move(game, view.seat, cards)
        moves.append(format_move(view.seat, cards))
    others = players - 1
    return GameRecord("a", 0, game.rules, seed, ("Ana",) * others, (level,) * others, tuple(moves))


def fill(home: Path) -> None:
    """Copies of a real game at each table size and quick level, spread over the years."""
    records = [played_game(players, level, 1) for players in PLAYER_COUNTS for level in LEVELS[:2]]
    games = [(record, Replay(record).result(0)) for record in records]
    (folder := home / "games/finished").mkdir(parents=True)
    random, log = Random(1), DealLog()
    for number in range(GAMES):
        record, result = random.choice(games)
        when = int(time.time()) - number * _SECONDS_BETWEEN_GAMES
        name = f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(when))}-{number:08x}"
        record, result = (
            replace(record, id=name, started=when),
            result._replace(id=name, finished=when),
        )
        (folder / f"{name}.json").write_bytes(encode_game(record, result))
        log.add({name: f"{number}/4"})  # As if each had its own seed, or they would be practice.
    (home / "games/deals.json").write_bytes(DEAL_LOG_FORMAT.encode_json(log))


def print_opening(keyboard: Keyboard, ear: SocketEar, keys: str, expected: str) -> None:
    """From Enter to speech, on the item that those keys reach from the main menu."""
    for key in keys.split():
        keyboard.press(key)
        ear.until_quiet(0.5)
    delays = []
    for _ in range(OPENINGS):
        pressed = keyboard.press("Return")
        heard, text = ear.next()
        assert expected in text, text
        delays.append(1000 * (heard - pressed))
        keyboard.press("Escape")
        ear.until_quiet(0.3)
    keyboard.press("Escape")
    print(f"{expected}: median {median(delays):.0f} ms, most {max(delays):.0f} ms", flush=True)


def print_keys(bench: Bench, homes: dict[str, Path], copas: Path) -> None:
    delays: dict[str, list[float]] = {name: [] for name in homes}
    for name, home in [*homes.items()] * SHORT_TURNS:
        with bench.running(["env", f"COPAS_HOME={home}", copas, *GAME], rests=False):
            delays[name] += [1000 * seconds for seconds in bench.key_delays()]
    print_ratios("Key to speech, median", "ms", {n: median(each) for n, each in delays.items()})
    slowest = {name: quantiles(each, n=100)[-1] for name, each in delays.items()}
    print_differences("Key to speech, 99th percentile", slowest)


def print_thinking(home: Path) -> None:
    """The same moves, alone and then while the stored games are graded in this process."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    record = played_game(4, "easy", 1)
    moves = islice(replay_moves(Game(record.rules, record.seed), record.moves), 56)
    views = [before.view(seat) for before, seat, *_ in moves]

    def timed(level: str) -> float:
        total = 0.0
        for view in views:
            time.sleep(0.2)  # Long enough for the grading to go on.
            started = time.perf_counter()
            postpone_idle_work()  # As the action that starts a thought does.
            choose(level, view, 1)
            total += time.perf_counter() - started
        return 1000 * total / len(views)

    choose("expert", views[0], 1)
    alone = {level: timed(level) for level in ("normal", "expert")}
    store = GameStore(home, WriteQueue(print))
    (
        grader := BackgroundGrader(store, lambda run: Thread(target=run, daemon=True).start())
    ).catch_up()
    for level, mean in alone.items():
        print_ratios(f"A move of {level}, mean", "ms", {"Alone": mean, "Grading": timed(level)})
    assert grader.is_behind


def main() -> None:
    with open_sandbox() as sandbox:
        sandbox.start_screen()
        sandbox.start_audio()
        copas, ear = install_wheel(sandbox.folder), SocketEar(sandbox)
        fill(full := sandbox.folder / "full")
        homes = {"Empty folder": sandbox.folder / "empty", f"{GAMES} games": full}
        programs = {name: ["env", f"COPAS_HOME={home}", copas] for name, home in homes.items()}
        with closing(Keyboard(sandbox.env["DISPLAY"])) as keyboard:
            bench = Bench(sandbox, keyboard, ear)
            with bench.running(programs[f"{GAMES} games"], rests=False):
                wait_for((full / "rating.json").exists, "the first grades")
                time.sleep(15)
                print_opening(keyboard, ear, "y Return s", f"Games: {GAMES}")
                print_opening(keyboard, ear, "d Return y", "Your rating, from")
            ear.until_quiet(0.3)
            print_starts(bench, programs)
            print_keys(bench, homes, copas)
        print_thinking(full)


if __name__ == "__main__":
    main()
