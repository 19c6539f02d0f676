"""Sets up the tests that run Windows Python and the built downloads under Wine.

Keys are real presses in the real window. The screen readers and SAPI are the stand-ins in
`testkit/wine/`.
"""

from types import SimpleNamespace

import pytest

from testkit.wine.environment import open_wine
from testkit.wine.inspector import Inspector
from testkit.wine.readers import start_stand_ins
from tests.end_to_end.window_game import WindowGame
from tools.release.build_windows import freeze_under_wine, package


@pytest.fixture(scope="session")
def wine():
    with open_wine() as wine:
        wine.stand_ins = start_stand_ins(wine)
        yield wine


@pytest.fixture(scope="session")
def focus(wine):
    """The game's focused control, as a screen reader sees it."""
    return Inspector(wine)


@pytest.fixture(scope="session")
def build(wine):
    freeze_under_wine(wine, folder := wine.sandbox.folder / "build")
    return folder


@pytest.fixture(scope="session")
def downloads(wine, build):
    package(build, folder := wine.sandbox.folder / "dist")
    return folder


@pytest.fixture(scope="session")
def brazilian(wine):
    """Returns the environment variables that make Wine a Brazilian Windows."""
    (locales := wine.sandbox.folder / "locales").mkdir()
    wine.sandbox.run("localedef", "-i", "pt_BR", "-f", "UTF-8", locales / "pt_BR.UTF-8")
    return {"LOCPATH": str(locales), "LC_ALL": "pt_BR.UTF-8"}


@pytest.fixture
def pc(wine):
    """A Windows PC with NVDA running, and JAWS installed."""
    nvda, jaws, sapi = wine.stand_ins
    games = []

    def start(flags="--new --lang en", command=(*wine.python, "-m", "copas"), **env):
        games.append(WindowGame(wine.sandbox, command, flags, **env))
        return games[-1]

    # A player who has been here before gets no welcome.
    (wine.sandbox.folder / "copas").mkdir(exist_ok=True)
    (wine.sandbox.folder / "copas/started").touch()
    for each in wine.stand_ins:
        each.set_states(*["off"] * (each is jaws))
        each.clear()
    yield SimpleNamespace(
        start=start, sandbox=wine.sandbox, wine=wine, nvda=nvda, jaws=jaws, sapi=sapi
    )
    nvda.set_states()
    for game in games:
        wine.sandbox.stop(game.process)
    log = wine.sandbox.folder / "copas/errors.log"
    errors = log.read_text() if log.exists() else ""
    log.unlink(missing_ok=True)
    assert not errors
    assert nvda.waiting_calls() == []
