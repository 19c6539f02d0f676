"""Isolates every test from the machine that runs it, and chooses which tests `--all` adds."""

import os
import sys
import threading
from pathlib import Path

import pytest

from testkit.sandbox import open_sandbox
from testkit.waiting import STEP_TIMEOUT

# Lengthens only the deadlines for something hung. It is set before Copas is imported, and each
# process that a test starts inherits it.
os.environ["COPAS_TIMEOUT_SCALE"] = "10"
# As in the game. A test may import NumPy first, whose spare threads would then spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

# iroh asks the router for a port, so it runs only in processes that have a network of their own.
sys.modules["iroh"] = None

# These need X, speech servers, Wine, Chromium, liblouis, OpenSpiel, PyTorch or namespaces.
NEED_MORE_THAN_PYTHON = [
    Path(__file__).parent / name
    for name in (
        "browser",
        "end_to_end",
        "internet",
        "wine",
        "training",
        "rules/test_open_spiel.py",
        "narration/test_braille_cells.py",
        "narration/test_pronunciation.py",
        "ui/test_braille_stepping.py",
    )
]


def pytest_addoption(parser):
    parser.addoption(
        "--all",
        action="store_true",
        help="add the slow tests, and those that need more than Python",
    )


def pytest_ignore_collect(collection_path, config):
    """A folder or file that is named on the command line is collected all the same."""
    if collection_path in NEED_MORE_THAN_PYTHON and not config.getoption("--all"):
        return True
    return None


def pytest_configure(config):
    if not config.getoption("--all"):
        config.option.markexpr = config.option.markexpr or "not slow"


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the files, screen, voice or speakers of whoever runs it."""
    monkeypatch.setenv("COPAS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/no-speech")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-audio")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    monkeypatch.setenv("ALSOFT_DRIVERS", "pulse")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def finished_writes():
    """Waits for a test's disk writes, which would otherwise meet the next test's patches."""
    yield
    for thread in threading.enumerate():
        if thread.name == "disk":
            thread.join(STEP_TIMEOUT)
            assert not thread.is_alive()


@pytest.fixture
def sandbox():
    """Gives a `Sandbox`, and fails the test if the game logged an error in it."""
    with open_sandbox() as sandbox:
        yield sandbox
        log = sandbox.folder / "copas/errors.log"
        assert not log.exists(), log.read_text()


@pytest.fixture
def light_search(monkeypatch):
    """Shrinks the expert's search, for tests of many rounds in which it need not be strong."""
    from copas.bots.learned import search

    monkeypatch.setattr("copas.coach.hints.MAX_DEALS", 24)
    for name in ("PLAY", "PASS"):
        monkeypatch.setattr(search, name, getattr(search, name)._replace(deals=24, moves=2))
