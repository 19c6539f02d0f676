"""What sets one kind of table apart from another."""

from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.settings.commands import Command
from copas.ui.core.screen import Handlers


class Collaborator:
    """A part of a table screen. The screen calls each hook on all of them, in their order."""

    def handlers(self, usual: Handlers) -> Handlers:
        """To add to the usual ones, or to use instead."""
        return {}

    def ignores_double_press(self, command: Command) -> bool:
        """Whether a command that usually makes no move may make one now."""
        return False

    def reword(self, event: Event, told: Announcement) -> Announcement | None:
        """What to announce for the event, if anything."""
        return told

    def opening(self) -> Announcement | None:
        """For a table that starts in mid-round."""
        return None

    def objection(self, card: Card, barred: Announcement | None) -> Announcement | None:
        """What to say instead of playing or marking it. `barred` is the rules' own refusal."""
        return None

    def task(self) -> Announcement | None:
        """What the player is to do, to say before where they are."""
        return None

    def delay_reason(self) -> str:
        """Why the game is held up, to say after whose turn it is."""
        return ""

    def caption(self) -> str:
        """To show in the window, behind the announcement."""
        return ""

    def on_event(self, event: Event) -> None:
        """After its announcement."""

    def on_change(self) -> None:
        """After each key and each event."""

    def on_stray_key(self) -> None: ...

    def suspend(self) -> None: ...

    def resume(self) -> None: ...

    def close(self) -> None: ...
