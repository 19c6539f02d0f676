"""Tests that nothing is lost to a kill at any step of a write, or at a random moment of play."""

import os
import shutil
import subprocess
import sys
import time
import tomllib
from contextlib import suppress
from dataclasses import replace
from random import Random

import psutil
import pytest

from copas.storage.folders import home
from copas.storage.game_store import GameStore
from tests.storage.stores import RecordingWriteQueue, game_store, put, sample_game, settings_file

FLAGS = "--terminal --pace instant --lang en --level easy --limit 40"
HANDWRITTEN_SETTINGS = "# Mine.\nplayers = 3\n"


def check_folder(folder, before):
    """Asserts that every file opens and no game is behind `before`. Returns the games by ID."""
    store = GameStore(folder, RecordingWriteQueue())
    games = [store.resume(record.id) for record in store.unfinished()]
    games += [store.past_game(result.id) for result in store.results()]
    store.close()
    after = {played.record.id: played.record for played in games}
    assert (store.write_queue.told, len(after)) == ([], len(games))
    for game_id, old in before.items():
        assert after[game_id].moves[: len(old.moves)] == old.moves
        assert after[game_id].heard >= old.heard
    text = (folder / "settings.toml").read_text()
    assert text.startswith(HANDWRITTEN_SETTINGS)
    assert tomllib.loads(text)["players"] == 3
    return after


def test_no_step_of_a_write_leaves_a_game_or_the_settings_damaged_or_lost(tmp_path, monkeypatch):
    moments = []

    def copying(step):
        def run(*arguments, **options):
            copy = tmp_path / f"moment-{len(moments)}"
            moments.append(shutil.copytree(home(), copy, ignore=shutil.ignore_patterns("*.lock")))
            return step(*arguments, **options)

        return run

    put("settings.toml", HANDWRITTEN_SETTINGS)
    store, whole = game_store(), sample_game("a", "finished-1")
    with monkeypatch.context() as patch:
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, copying(getattr(os, name)))
        for moves in (0, 9, 50):
            store.save(replace(whole, moves=whole.moves[:moves], heard=0))
            settings_file(store.write_queue).change({"volume": -1}, {"volume": moves})
            store.write_queue.flush()
        store.save(whole, finished=True)
        store.close()
    games, lengths = {}, set()
    for folder in moments:
        games = check_folder(folder, games)
        lengths |= {len(record.moves) for record in games.values()}
    assert lengths == {0, 9, 50, len(whole.moves)}


def kill_with_children(process):
    """Kills the process, and on Windows its children too.

    There, a virtual environment's python.exe runs the real one as a child, which would hold the
    game's lock for a moment after its parent had ended.
    """
    children = psutil.Process(process.pid).children() if sys.platform == "win32" else []
    process.kill()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
            child.wait()


def kill_until(is_enough, random):
    """Starts, plays and kills Copas until `is_enough`, and checks its files after each kill."""
    games, kills, longest_wait = {}, 0, 0.1
    put("settings.toml", HANDWRITTEN_SETTINGS)
    while not is_enough(kills, games):
        process = subprocess.Popen(
            [sys.executable, "-m", "copas", *FLAGS.split()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        with suppress(BrokenPipeError), process:
            # Enter is Continue, or New game. F2 writes the settings.
            process.stdin.write(b"\n" + b"\t\n\x1bOQ" * 300)
            process.stdin.flush()
            assert process.stdout.readline()
            for _ in range(random.randrange(20) + kills // 4):
                process.stdout.readline()
            time.sleep(random.uniform(0, longest_wait))
            kill_with_children(process)
        before, games = games, check_folder(home(), games)
        # Longer while nothing new is saved, so that a slow machine needs few more kills.
        longest_wait = min(2 * longest_wait, 10) if games == before else 0.1
        kills += 1
        assert not (home() / "errors.log").exists()


def test_no_kill_damages_or_loses_a_game_or_the_settings():
    kill_until(lambda kills, games: kills >= 4 and any(g.moves for g in games.values()), Random(0))


@pytest.mark.slow
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("seed", range(2))
def test_a_hundred_kills_through_whole_games_lose_nothing(seed):
    def is_enough(kills, games):
        return kills >= 100 and any(home().glob("games/finished/*.json"))

    kill_until(is_enough, Random(seed))
