"""Defines the hooks through which a feature is added to the table screen."""

from copas.narration.announcement import Announcement
from copas.rules.cards import Card
from copas.rules.events import Event
from copas.settings.commands import Command
from copas.ui.core.screen import Handlers


class Collaborator:
    """A collaborator adds one feature to a `TableScreen`, by overriding some of these hooks.

    The screen calls its collaborators in the order in which they were listed. For `opening`,
    `objection` and `task`, the first that returns something wins.
    """

    def handlers(self, earlier_handlers: Handlers) -> Handlers:
        """Returns handlers to add or replace, given those of the earlier collaborators."""
        return {}

    def ignores_double_press(self, command: Command) -> bool:
        """Returns whether a command that usually makes no move may make one now."""
        return False

    def reword(self, event: Event, announcement: Announcement) -> Announcement | None:
        """Returns the event's announcement, changed or not, or None to say nothing."""
        return announcement

    def opening(self) -> Announcement | None:
        """Returns the first thing to say at a table that starts in mid-round."""
        return None

    def objection(self, card: Card, rules_refusal: Announcement | None) -> Announcement | None:
        """Returns what to say instead of playing or marking the card, if anything.

        `rules_refusal` is the rules' own refusal, if the card is illegal.
        """
        return None

    def forbids(self, card: Card) -> bool:
        """Returns whether `objection` will always stop this card, although the rules allow it."""
        return False

    def task(self) -> Announcement | None:
        """Returns what the player is asked to do, which is said before where they are."""
        return None

    def delay_reason(self) -> str:
        """Returns why the game is held up, which is said after whose turn it is."""
        return ""

    def caption(self) -> str:
        """Returns text for the picture to show after the latest announcement."""
        return ""

    def status(self) -> str:
        """Returns what the picture shows in place of whose turn it is, if anything."""
        return ""

    def actions(self) -> list[str]:
        """Returns the names of handlers that need a button at this moment."""
        return []

    def withholds(self, name: str) -> bool:
        """Returns whether this handler would only refuse here, and so gets no button."""
        return False

    def seat_notes(self) -> dict[int, str]:
        """Returns a word for the picture to show at some of the seats, by seat."""
        return {}

    def on_event(self, event: Event) -> None:
        """Is called for each event that is not silent, just after it goes to the speaker."""

    def on_change(self) -> None:
        """Is called when the table opens, and after each key and each event."""

    def on_stray_key(self) -> None:
        """Is called for a letter or digit that is bound to no command."""

    def suspend(self) -> None: ...

    def resume(self) -> None: ...

    def close(self) -> None: ...
