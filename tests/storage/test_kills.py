"""The real process, killed at random moments."""

import subprocess
import sys
import time
from contextlib import suppress
from random import Random

import pytest

from copas.cli.settings import Settings
from copas.storage.folders import home
from copas.storage.game_store import GameStore
from copas.table.record import replay
from tests.storage.keeping import files, put

KILLS = 100  # For each seed, and more if no game has ended by then.
FLAGS = "--terminal --pace instant --lang en --level easy --limit 40"


def kept():
    """Each game's record, read as the game reads it, with no trouble to report."""
    settings = Settings()
    settings.read()
    store = GameStore(home(), settings.disk)
    records = [*store.unfinished(), *(store.past_game(r.id).record for r in store.results())]
    store.close()
    assert settings.troubles == []
    return {record.id: record for record in records}


@pytest.mark.parametrize("seed", range(2))
def test_no_kill_damages_or_loses_a_game_or_the_settings(seed):
    random, before, most_moves = Random(seed), {}, 0
    put("settings.toml", "# Mine.\nplayers = 3\n")
    for kills in range(3 * KILLS):
        if kills >= KILLS and most_moves > 100 and files("games/finished/*.json"):
            break
        game = subprocess.Popen(
            [sys.executable, "-m", "copas", *FLAGS.split()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        with suppress(BrokenPipeError), game:
            # Enter is Continue, or New game. F2 writes the settings.
            game.stdin.write(b"\n" + b"\t\n\x1bOQ" * 300)
            game.stdin.flush()
            for _ in range(random.randrange(1, 20)):
                assert game.stdout.readline()
            time.sleep(random.uniform(0, 0.1))
            game.kill()
        after = kept()
        for game_id, old in before.items():
            assert after[game_id].moves[: len(old.moves)] == old.moves
            assert after[game_id].heard >= old.heard
        for game_id in after.keys() - (k for k in before if before[k] == after[k]):
            most_moves = max(most_moves, len(replay(after[game_id]).record.moves))
        before = after
    assert most_moves > 100
    assert files("games/finished/*.json")
    assert "# Mine.\nplayers = 3\n" in (home() / "settings.toml").read_text()
    assert not (home() / "errors.log").exists()
