"""What takes the keys at one time: a menu, or the table."""

from typing import Protocol

from copas.narration.announcement import Announcement
from copas.narration.picture import Picture
from copas.settings.commands import Command, Scope


class Screen(Protocol):
    @property
    def place(self) -> Scope: ...

    @property
    def is_shared(self) -> bool:
        """Whether the commands for playing with friends work here."""

    def picture(self, announcement: str) -> Picture: ...

    def run(self, command: Command, key: str) -> None: ...

    def where(self) -> Announcement:
        """Tells a player who has just arrived, or come back, where they are."""
