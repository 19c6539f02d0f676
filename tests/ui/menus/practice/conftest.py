"""Fixes the date, and lightens the expert's search, for the tests of the practice menus."""

from datetime import datetime
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def clock(monkeypatch, light_search):
    """Sets the date that the daily deal and the puzzles see."""

    def set_to(day):
        noon = datetime.fromisoformat(f"{day} 12:00").timestamp()
        monkeypatch.setattr("copas.table.daily_calendar.time", SimpleNamespace(time=lambda: noon))

    set_to("2027-03-10")
    return set_to
