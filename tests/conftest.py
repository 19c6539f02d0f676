import sys

import pytest

from copas.bots.learned import search

# These need X, speech-dispatcher, Wine, OpenSpiel or PyTorch, which are all installed on Linux.
if sys.platform != "linux":
    collect_ignore = ["end_to_end", "wine", "training", "rules/test_open_spiel.py"]


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test touches the files, screen, voice or speakers of whoever runs it."""
    monkeypatch.setenv("COPAS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/no-speech")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-audio")
    monkeypatch.setenv("ALSOFT_DRIVERS", "pulse")
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("DISPLAY", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def light_search(monkeypatch):
    """For tests of many rounds, in which the expert need not be strong."""
    for name in ("PLAY", "PASS"):
        monkeypatch.setattr(search, name, getattr(search, name)._replace(deals=24, moves=2))
