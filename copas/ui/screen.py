"""What takes the keys at one time: a menu, or the table."""

from typing import Protocol

from copas.narration.announcement import Announcement
from copas.ui.commands import Command, Place


class Screen(Protocol):
    @property
    def place(self) -> Place: ...

    def run(self, command: Command, key: str) -> None: ...

    def where(self) -> Announcement:
        """Tells a player who has just arrived, or come back, where they are."""
