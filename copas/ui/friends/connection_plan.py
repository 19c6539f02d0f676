"""Declares what a session needs to start, whichever way its table is reached."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from copas.net.client.session import Link
from copas.net.saved_seats import SavedSeat

if TYPE_CHECKING:
    from copas.net.hosted_link import HostedLink
    from copas.net.hosting import EmbeddedServer


class WaitableLink(Link, Protocol):
    """A link whose last messages can be waited for."""

    def wait(self) -> None: ...


class ConnectionPlan(NamedTuple):
    """Holds all that a session needs to start, whichever way its table is reached."""

    saved_seat: SavedSeat
    link: WaitableLink
    # Copas made up the table's name, so the player needs to be told it.
    is_name_generated: bool = False
    embedded_server: "EmbeddedServer | None" = None
    hosted_link: "HostedLink | None" = None  # Every host has one, though it may not be open.
    has_screen: bool = True  # Whether the host can show a QR code.
    warns_of_old_words: bool = False  # Newcomers cannot join: the words do not match the key.
    renew_words: Callable[[], None] | None = None  # For a host by words: opens a new table.
    # The player did not type the name, so a table that is missing has closed since.
    is_known_to_have_existed: bool = False
