"""Fixes the date, and lightens the expert's search, as for the practice menus."""

from tests.ui.menus.practice.conftest import clock

__all__ = ["clock"]
