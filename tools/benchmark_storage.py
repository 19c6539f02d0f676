"""Start-up and statistics with many games kept. Run: python -m tools.benchmark_storage"""

import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from copas.bots.levels import LEVELS, choose
from copas.rules.game import Game
from copas.rules.variant import PLAYER_COUNTS, Rules
from copas.storage.game_format import encode_game
from copas.table.record import Record, make_move, written_move
from copas.table.replay import Replay
from tools.benchmark import Bench, SocketEar, print_starts
from tools.keyboard import Keyboard
from tools.rig import open_rig, wait_for
from tools.wheel import install_wheel

GAMES = 10_000
OPENINGS = 20
_SECONDS_BETWEEN_GAMES = 8 * 3600


def played_game(players: int, level: str, seed: int) -> Record:
    game, moves = Game(Rules(players=players), seed), []
    while not game.over:
        view = game.view(game.view(0).yet_to_pass[0] if game.turn is None else game.turn)
        cards = choose(level, view, seed)
        make_move(game, view.seat, cards)
        moves.append(written_move(view.seat, cards))
    others = players - 1
    return Record("a", 0, game.rules, seed, ("Ana",) * others, (level,) * others, tuple(moves))


def fill(home: Path) -> None:
    """Copies of a real game at each table size and quick level, spread over the years."""
    records = [played_game(players, level, 1) for players in PLAYER_COUNTS for level in LEVELS[:2]]
    games = [(record, Replay(record).result(0)) for record in records]
    (folder := home / "games/finished").mkdir(parents=True)
    random = Random(1)
    for number in range(GAMES):
        record, result = random.choice(games)
        when = int(time.time()) - number * _SECONDS_BETWEEN_GAMES
        name = f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(when))}-{number:08x}"
        record, result = (
            replace(record, id=name, started=when),
            result._replace(id=name, finished=when),
        )
        (folder / f"{name}.json").write_bytes(encode_game(record, result))


def main() -> None:
    with open_rig() as rig:
        rig.start_screen()
        rig.start_audio()
        copas, ear = install_wheel(rig.folder), SocketEar(rig)
        fill(full := rig.folder / "full")
        empty, stocked = (
            ["env", f"COPAS_HOME={home}", copas] for home in (rig.folder / "empty", full)
        )
        with closing(Keyboard(rig.env["DISPLAY"])) as keyboard:
            bench, delays = Bench(rig, keyboard, ear), []
            with bench.running(stocked):
                wait_for((full / "games/results.json").exists, "the index")
                for key in ("y", "Return", "s"):
                    keyboard.press(key)
                for _ in range(OPENINGS):
                    ear.until_quiet(0.3)
                    pressed = keyboard.press("Return")
                    heard, text = ear.next()
                    assert f"Games: {GAMES}" in text, text
                    delays.append(heard - pressed)
                    keyboard.press("Escape")
            ear.until_quiet(0.3)
            print_starts(bench, {"Empty folder": empty, f"{GAMES} games": stocked})
        print(
            f"Statistics: median {median(delays) * 1000:.0f} ms, most {max(delays) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
